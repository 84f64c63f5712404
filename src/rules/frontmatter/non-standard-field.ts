import { readersOf, SPEC_FIELDS } from "../../agents/fields.ts";
import { code, listed } from "../../common/words.ts";
import { defineRule } from "../rule.ts";

export const nonStandardField = defineRule({
  id: "non-standard-field",
  category: "frontmatter",
  severity: "note",
  summary: "The frontmatter has only the specification's six fields.",
  why: "Most agents ignore a field that they do not know, but claude.ai and the reference validator refuse the skill.",
  options: { allow: [] as string[] },
  examples: {
    pass: [{ fields: "metadata:\n  author: docs-team" }],
    fail: [{ fields: "author: docs-team" }, { fields: "disable-model-invocation: true" }],
  },
  *check({ frontmatter }, { allow }) {
    for (const { name, key } of frontmatter.fields.values()) {
      if (SPEC_FIELDS.includes(name) || allow.includes(name)) continue;
      const readers = readersOf(name);
      yield {
        key: name,
        at: key,
        message: `${code(name)} is not in the open specification${readers.length > 0 ? `; it is read by ${listed(readers)}` : ""}`,
        help: readers.length > 0 ? "Keep it unless the skill is uploaded to claude.ai." : "Move it under `metadata`.",
      };
    }
  },
});
