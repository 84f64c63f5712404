import { loadTimeCommands } from "../../safety/load-time.ts";
import { defineRule } from "../rule.ts";

export const loadTimeCommand = defineRule({
  id: "load-time-command",
  category: "safety",
  severity: "note",
  summary: "Lists commands that run as the skill loads, and hooks.",
  why: "Claude Code runs them itself, so the model never weighs them.",
  examples: { pass: [{ body: "Run `git status` first!" }], fail: [{ body: "The open forms: !`ls forms`" }] },
  *check({ manifest, frontmatter }) {
    const help = "Keep it to commands that only read.";
    for (const at of loadTimeCommands(manifest)) {
      yield { at, key: manifest.text.slice(at.start, at.end), message: "this command runs as the skill loads", help };
    }
    const hooks = frontmatter.fields.get("hooks");
    if (hooks)
      yield {
        at: hooks.key,
        key: JSON.stringify(hooks.value),
        message: "these hooks run while the skill is active",
        help,
      };
  },
});
