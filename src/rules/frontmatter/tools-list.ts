import { defineRule } from "../rule.ts";

export const toolsList = defineRule({
  id: "tools-list",
  category: "frontmatter",
  severity: "note",
  summary: "`allowed-tools` is one string, with spaces between the tools.",
  why: "Claude Code also takes a list, but the specification does not, and `gh skill publish` refuses one.",
  examples: { pass: [{ fields: "allowed-tools: Read Grep" }], fail: [{ fields: "allowed-tools: [Read, Grep]" }] },
  *check({ frontmatter }) {
    const field = frontmatter.fields.get("allowed-tools");
    if (Array.isArray(field?.value))
      yield {
        at: field.key,
        message: "`allowed-tools` is a list",
        help: "Write the tools on one line, separated by spaces.",
      };
  },
});
