import { characters, count, digits } from "../../common/words.ts";
import { defineRule } from "../rule.ts";

const LIMITS = { name: 64, description: 1024, compatibility: 500 };

export const fieldTooLong = defineRule({
  id: "field-too-long",
  category: "frontmatter",
  severity: "error",
  summary: "`name` has at most 64 characters, `description` 1,024 and `compatibility` 500.",
  why: "These are the specification's limits. Past them, agents cut the text or drop the skill.",
  examples: {
    pass: [
      { caption: "A description of 1,024 Chinese characters, which is 3,072 bytes.", description: "表".repeat(1024) },
    ],
    fail: [{ caption: "A description of 1,025 characters.", description: "a".repeat(1025) }],
  },
  *check({ frontmatter }) {
    for (const [key, limit] of Object.entries(LIMITS)) {
      const field = frontmatter.fields.get(key);
      const length = typeof field?.value === "string" ? characters(field.value.trim()) : 0;
      if (length <= limit) continue;
      yield {
        key,
        at: field?.span,
        message: `the ${key} has ${digits(length)} characters; the limit is ${digits(limit)}`,
        help: `Cut at least ${count(length - limit, "character")}. Detail belongs in the body.`,
      };
    }
  },
});
