import { closest, distance } from "fastest-levenshtein";
import { code } from "./words.ts";

/** The candidate that `word` is probably a slip for, if there is one. */
export function nearMiss(word: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0) return undefined;
  const folded = candidates.map((candidate) => candidate.toLowerCase());
  const best = closest(word.toLowerCase(), folded);
  const tolerance = word.length < 8 ? 1 : 2;
  return distance(word.toLowerCase(), best) <= tolerance ? candidates[folded.indexOf(best)] : undefined;
}

/** Refuses a name and offers the nearest valid one, however far that is. */
export function unknownName(kind: string, name: string, valid: readonly string[]): string {
  const guess = valid.find((candidate) => name.length > 3 && candidate.startsWith(name));
  return `unknown ${kind} ${code(name)}; did you mean ${code(guess ?? closest(name.slice(0, 200), valid))}?`;
}
