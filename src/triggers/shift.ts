import { passes } from "./metrics.ts";
import { FIRES_AT } from "./router.ts";
import type { Outcome } from "./trial.ts";

/** A smaller move in a score is no news, and a score this near the threshold is on neither side. */
const MARGIN = 0.1;

/** A rival with this share of a request's words has taken it by its wording, and not by chance. */
const PLAINLY_FITS = 0.5;

/**
 * Whether a case that passed now fails beyond doubt. A skill whose own description is unchanged can only
 * have lost a request to a rival, and the rival has to deserve it.
 */
export function failsClearly(before: Outcome, now: Outcome, isReworded: boolean): boolean {
  // A model's answers vary between runs, so no single one is beyond doubt.
  if (now.confidence !== undefined || !isFar(now.score, FIRES_AT)) return false;
  return isReworded || (isFar(before.score, FIRES_AT) && (now.rivalCoverage ?? 0) >= PLAINLY_FITS);
}

/** The skill that a change has made a better fit for a request that belongs to this one. */
export function takerOf(before: Outcome, now: Outcome): string | undefined {
  const hasLostGround =
    !now.fired || (now.rival !== before.rival && now.score < before.score && isFar(now.score, before.score));
  return now.expected && before.expected && passes(before) && hasLostGround ? now.rival : undefined;
}

function isFar(a: number, b: number): boolean {
  return Math.round(100 * Math.abs(a - b)) >= 100 * MARGIN;
}
