import { defineRule } from "../rule.ts";
import { opaqueFiles } from "./problems.ts";

export const executableBinary = defineRule({
  id: "executable-binary",
  category: "safety",
  severity: "warning",
  summary: "The skill ships no compiled program.",
  why: "Nobody can review one, and it runs on only some machines.",
  examples: {
    pass: [{}],
    fail: [
      {
        caption: "A Linux executable in scripts/.",
        files: { "scripts/fill": Uint8Array.of(0x7f, 0x45, 0x4c, 0x46, 0) },
      },
    ],
  },
  check: (skill) => opaqueFiles(skill, "program", "Ship its source, or have it installed from a package manager."),
});
