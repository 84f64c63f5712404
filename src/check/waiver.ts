import { groupBy, memoize } from "../common/collections.ts";
import { maskSecrets } from "../common/secrets.ts";
import type { Finding } from "../report/report.ts";
import { isUnsafe } from "../score/score.ts";
import type { SkillFile } from "../skill/skill.ts";
import { suppressionsIn } from "../skill/suppressions.ts";

const suppressionsByLine = memoize((file: SkillFile) => groupBy(suppressionsIn(file), ({ line }) => line));

/** The reason of the comment that waives a finding. A skill cannot vouch for itself, so none waives a safety error. */
export function waiverOf(finding: Finding, file: SkillFile): string | undefined {
  if (isUnsafe(finding)) return undefined;
  const byLine = suppressionsByLine(file);
  const candidates = [...(byLine.get(finding.line - 1) ?? []), ...(byLine.get(undefined) ?? [])];
  const waiver = candidates.find(({ rules, reason }) => reason && rules.includes(finding.rule));
  return waiver && maskSecrets(waiver.reason);
}
