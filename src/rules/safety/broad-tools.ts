import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";

const ANY_COMMAND =
  /(?<=^|[\s,])(?:\*|(?:Bash|PowerShell|Shell)(?:\((?:\*|\*?:\*|(?:sudo|sh|bash|eval)[: ]\*)\))?)(?=$|[\s,])/i;

export const broadTools = defineRule({
  id: "broad-tools",
  category: "safety",
  severity: "note",
  summary: "`allowed-tools` does not approve every command.",
  why: "It does not limit the agent. It lets the agent use those tools without asking.",
  examples: { pass: [{ fields: "allowed-tools: Read Bash(qpdf:*)" }], fail: [{ fields: "allowed-tools: Read Bash" }] },
  *check({ frontmatter }) {
    const field = frontmatter.fields.get("allowed-tools");
    const tools = [field?.value].flat().filter((tool) => typeof tool === "string");
    const [key] = ANY_COMMAND.exec(tools.join(" ")) ?? [];
    if (key)
      yield {
        key,
        at: field?.key,
        message: `${code(key)} lets the agent run any command without asking`,
        help: "Name the commands, as in `Bash(git log:*)`.",
      };
  },
});
