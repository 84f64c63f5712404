import * as z from "zod/mini";
import { booleanOf } from "../frontmatter/frontmatter.ts";
import { MODES } from "./mode.ts";

const share = z.number().check(z.gte(0), z.lte(1));
export const request = z.string().check(z.trim(), z.minLength(1));

/** SkillCI reads YAML 1.1, in which `yes` and `no` are true and false. */
const label = z.pipe(
  z.transform((value) => booleanOf(value) ?? value),
  z.boolean(),
);

export const judgeSchema = z.object({
  provider: z.optional(z.string()),
  base_url: z.optional(z.string()),
  api_key: z.optional(z.string()),
  model: z.optional(z.string()),
  timeout: z.optional(z.number().check(z.gte(1))),
});

export const skillciSchema = z.object({
  skill: z.optional(z.string()),
  mode: z.optional(z.enum(MODES)),
  judge: z.optional(judgeSchema),
  thresholds: z.optional(
    z.strictObject({
      trigger_score: z.optional(z.number()),
      trigger_f1: z.optional(share),
      llm_confidence: z.optional(share),
    }),
  ),
  cases: z.array(
    z.object({ name: z.optional(z.union([z.string(), z.number()])), input: request, expected_trigger: label }),
  ),
});

const query = z.object({ query: request, should_trigger: label });

/** skill-creator's list. */
export const queriesSchema = z.array(query);

export const REQUEST_KEYS = ["query", "prompt", "q"];

/** The same list under a key, with the other spellings that repositories use. */
export const looseQuery = z.pipe(
  z.transform((row) => {
    const fields = Object(row);
    const { should_trigger: flag, expect } = fields;
    return {
      query: REQUEST_KEYS.map((key) => fields[key]).find(Boolean),
      should_trigger: flag ?? (expect && expect === "trigger"),
    };
  }),
  query,
);
