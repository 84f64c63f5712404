import { unique } from "../common/collections.ts";
import type { Settings } from "../config/settings.ts";
import { textField } from "../frontmatter/frontmatter.ts";
import { type Finding, type MeasuredSkill, shownPath, type SuppressedFinding } from "../report/report.ts";
import { rate } from "../score/score.ts";
import type { Skill, SkillFile } from "../skill/skill.ts";
import { suppressionsIn } from "../skill/suppressions.ts";
import { findingOf } from "./finding.ts";

/** One skill's own result: a pure function of its files, those it links to, and the settings. */
export interface Judgement {
  /** The path in the tree, where the root is "". */
  path: string;
  skill: MeasuredSkill;
  findings: Finding[];
  suppressed: SuppressedFinding[];
  dependencies: string[];
}

export function judge(skill: Skill, settings: Settings): Judgement {
  const findings: Finding[] = [];
  const suppressed: SuppressedFinding[] = [];

  // An override can cover some of a skill's files, so the rules run once for each set of settings.
  const paths = [...skill.files, ...skill.brokenSymlinks].map(({ path }) => path);
  const variants = unique(paths.map(settings));
  for (const variant of variants) {
    for (const active of variant) {
      for (const problem of active.rule.check(skill, active.options)) {
        const file = problem.file ?? skill.manifest;
        if (variants.length > 1 && settings(file.path) !== variant) continue;
        const finding = findingOf(active, problem, skill.path, file);
        const reason = waiverOf(finding, file);
        if (reason) suppressed.push({ ...finding, reason });
        else findings.push(finding);
      }
    }
  }
  return { path: skill.path, skill: measure(skill, findings), findings, suppressed, dependencies: skill.dependencies };
}

function waiverOf(finding: Finding, file: SkillFile): string | undefined {
  const waiver = suppressionsIn(file).find(
    ({ rules, reason, line }) =>
      reason && rules.includes(finding.rule) && (line === undefined || line + 1 === finding.line),
  );
  return waiver?.reason;
}

function measure(skill: Skill, findings: readonly Finding[]): MeasuredSkill {
  const { files, ...totals } = skill.tokens;
  return {
    path: shownPath(skill.path),
    name: textField(skill.frontmatter, "name")?.trim() || (skill.folderName ?? shownPath(skill.path)),
    ...rate(findings),
    tokens: { ...totals, files: Array.from(files, ([file, tokens]) => ({ file, tokens })) },
  };
}
