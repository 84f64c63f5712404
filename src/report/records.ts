import * as z from "zod/mini";
import { compareText, groupBy, unique } from "../common/collections.ts";
import { code } from "../common/words.ts";
import { DIMENSIONS } from "../score/dimensions.ts";
import type { Assessment } from "./assessment.ts";
import { figure } from "./model-sections.ts";
import type { PresentSkill } from "./report.ts";
import type { Section } from "./sections.ts";

/** What is kept of one skill's run with a model. */
export const recordSchema = z.object({
  version: z.literal(1),
  at: z.string(),
  path: z.string(),
  hash: z.string(),
  provider: z.string(),
  model: z.string(),
  depth: z.string(),
  /** Null when only files were judged. */
  score: z.nullable(z.number()),
  dimensions: z.record(z.string(), z.optional(z.number())),
  rubrics: z.array(z.object({ file: z.string(), overall: z.number() })),
});

export type ScoreRecord = z.output<typeof recordSchema>;

export function recordOf({ path, score, scoring }: PresentSkill, assessment: Assessment, at: string): ScoreRecord {
  const { hashes, provider, model, depth, dimensions, rubrics } = assessment;
  return {
    version: 1,
    at,
    path,
    hash: hashes.skill,
    provider,
    model,
    depth,
    score: scoring === "model" ? score : null,
    dimensions,
    rubrics,
  };
}

/** `records` are oldest first, and so the last of each group stays. */
export function latestBy(records: readonly ScoreRecord[], keyOf: (record: ScoreRecord) => string): ScoreRecord[] {
  return [...new Map(records.map((record) => [keyOf(record), record])).values()].toSorted((a, b) =>
    compareText(a.path, b.path),
  );
}

export function recordsSection(title: string, records: readonly ScoreRecord[]): Section {
  const rows = records.map((record) => [
    code(record.path),
    record.at.slice(0, 16).replace("T", " "),
    code(record.model),
    record.depth,
    ...figuresOf(record),
  ]);
  return {
    title,
    table: { titles: ["Skill", "Time (UTC)", "Model", "Depth", "Score", ...DIMENSIONS], rows },
    lines: [],
  };
}

/** A table for each skill, with a column for each model. */
export function sideBySide(records: readonly ScoreRecord[]): Section[] {
  return Array.from(
    groupBy(records, ({ path }) => path),
    ([path, group]) => {
      const files = unique(group.flatMap(({ rubrics }) => rubrics.map(({ file }) => file)));
      const judged = (file: string) =>
        group.map(({ rubrics }) => figure(rubrics.find((each) => each.file === file)?.overall));
      return {
        title: code(path),
        table: {
          titles: ["Measure", ...group.map(({ model }) => code(model))],
          rows: [
            ...["Score", ...DIMENSIONS].map((label, index) => [
              label,
              ...group.map((record) => figuresOf(record)[index] ?? ""),
            ]),
            ...files.map((file) => [code(file), ...judged(file)]),
          ],
        },
        lines:
          unique(group.map(({ hash }) => hash)).length > 1 ? ["These models saw different versions of the skill."] : [],
      };
    },
  );
}

function figuresOf({ score, dimensions }: ScoreRecord): string[] {
  return [String(score ?? "–"), ...DIMENSIONS.map((id) => figure(dimensions[id]))];
}
