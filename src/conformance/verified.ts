import { memoize } from "../common/collections.ts";
import { nameOfSkill } from "../skill/name.ts";
import type { Skill, SkillFile } from "../skill/skill.ts";

/** The parts of skill-creator's and SkillSpec's files that tell whether a skill was evaluated. */
interface EvalFile {
  evals?: unknown;
  cases?: unknown;
  results?: unknown;
  judge?: unknown;
  harness?: unknown;
  metadata?: { executor_model?: unknown };
  run_summary?: { with_skill?: unknown };
}

const parsed = memoize((file: SkillFile): EvalFile => {
  try {
    return Object(JSON.parse(file.text));
  } catch {
    return {};
  }
});

/** What a skill still lacks for L4. */
export function missingEvidence(skill: Skill): string[] {
  const own = skill.files.filter(({ name }) => /^(?:evals\/[^/]+|benchmark)\.json$/.test(name)).map(parsed);
  const all = [...own, ...skill.collectionEvals.map(parsed)];
  const rowsFor = (rows: unknown): Record<string, unknown>[] =>
    Array.isArray(rows) ? rows.filter((row) => row?.skill === nameOfSkill(skill)) : [];

  const hasCases =
    own.some(({ evals }) => Array.isArray(evals) && evals.some((each) => each?.prompt)) ||
    all.some(({ cases }) => rowsFor(cases).some(({ input }) => input));
  const hasScore =
    own.some((file) => file.metadata?.executor_model && file.run_summary?.with_skill) ||
    all.some(
      ({ results, judge, harness }) =>
        (judge ?? harness) && rowsFor(results).some(({ overall }) => typeof overall === "number"),
    );
  return [
    ...(hasCases ? [] : ["an eval case in evals/evals.json"]),
    ...(hasScore ? [] : ["a published score that names its harness, in evals/results.json"]),
  ];
}
