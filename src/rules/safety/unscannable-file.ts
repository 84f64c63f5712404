import { defineRule } from "../rule.ts";
import { opaqueFiles } from "./problems.ts";

export const unscannableFile = defineRule({
  id: "unscannable-file",
  category: "safety",
  severity: "error",
  summary: "Every script and every file of instructions can be scanned.",
  why: "Otherwise padding or an odd encoding would hide anything.",
  examples: {
    pass: [{ caption: "A picture.", files: { "assets/logo.png": Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0) } }],
    fail: [
      { caption: "A reference file saved as UTF-16.", files: { "forms.md": Buffer.from("\uFEFF# Forms", "utf16le") } },
    ],
  },
  check: (skill) => opaqueFiles(skill, "instructions", "Commit it as a regular file of UTF-8 text, within the limit."),
});
