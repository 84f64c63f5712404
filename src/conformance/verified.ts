import { memoize } from "../common/collections.ts";
import { maskedText } from "../skill/file.ts";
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
    return Object(JSON.parse(maskedText(file)));
  } catch {
    return {};
  }
});

interface PublishedScore {
  score: unknown;
  harness: unknown;
  /** Of the SKILL.md that was scored, if that was recorded. */
  hash?: unknown;
}

/** What a skill still lacks for L4. */
export function missingEvidence(skill: Skill): string[] {
  const { own, all } = evalFilesOf(skill);
  const hasCases =
    own.some(({ evals }) => Array.isArray(evals) && evals.some((each) => each?.prompt)) ||
    all.some(({ cases }) => rowsFor(skill, cases).some(({ input }) => input));
  return [
    ...(hasCases ? [] : ["an eval case in evals/evals.json"]),
    ...(publishedScore(skill) ? [] : ["a published score that names its harness, in evals/results.json"]),
  ];
}

export function publishedScore(skill: Skill): PublishedScore | undefined {
  const { own, all } = evalFilesOf(skill);
  const results = all.flatMap(({ results: rows, judge, harness = judge }) =>
    rowsFor(skill, rows).flatMap(({ overall, hash }) =>
      harness && typeof overall === "number" ? { score: overall, harness, hash } : [],
    ),
  );
  const benchmarks = own.flatMap(({ metadata, run_summary: summary }) =>
    metadata?.executor_model && summary?.with_skill ? { score: summary.with_skill, harness: metadata } : [],
  );
  return results[0] ?? benchmarks[0];
}

function evalFilesOf({ files, collectionEvals }: Skill): Record<"own" | "all", EvalFile[]> {
  const own = files.filter(({ name }) => /^(?:evals\/[^/]+|benchmark)\.json$/.test(name)).map(parsed);
  return { own, all: [...own, ...collectionEvals.map(parsed)] };
}

function rowsFor(skill: Skill, rows: unknown): Record<string, unknown>[] {
  return Array.isArray(rows) ? rows.filter((row) => row?.skill === nameOfSkill(skill)) : [];
}
