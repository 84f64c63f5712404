import { code } from "../../common/words.ts";
import { kindOf } from "../../frontmatter/frontmatter.ts";
import { defineRule } from "../rule.ts";

/** The kinds of value that load, the specification's own first. */
const ACCEPTED = {
  license: ["text", "empty"],
  compatibility: ["text"],
  "allowed-tools": ["text", "a list", "empty"],
  metadata: ["a map", "empty"],
};

export const fieldType = defineRule({
  id: "field-type",
  category: "frontmatter",
  severity: "error",
  summary: "The specification's optional fields hold the kind of value that it gives them.",
  why: "Loaders that check types refuse the skill, and the others ignore the field.",
  examples: {
    pass: [{ fields: "compatibility: Needs Python 3.12\nallowed-tools: Read Grep" }],
    fail: [
      { fields: "compatibility:\n  - python" },
      { fields: "metadata: docs-team" },
      { fields: 'compatibility: ""' },
    ],
  },
  *check({ frontmatter }) {
    for (const [key, accepted] of Object.entries(ACCEPTED)) {
      const field = frontmatter.fields.get(key);
      const kind = kindOf(field?.value === "" ? null : field?.value);
      if (!field || accepted.includes(kind) || frontmatter.faults.some((fault) => fault.field === key)) continue;
      yield {
        key,
        at: field.key,
        message: `${code(key)} is ${kind}, where the specification requires ${accepted[0]}`,
        help:
          key === "metadata"
            ? "Write indented `key: value` lines under it."
            : "Write one line of text, or remove the field.",
      };
    }
  },
});
