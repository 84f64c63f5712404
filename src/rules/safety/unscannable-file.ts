import { MAX_FILES_PER_SKILL } from "../../common/limits.ts";
import { count, digits } from "../../common/words.ts";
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
  *check(skill) {
    yield* opaqueFiles(skill, "instructions", "Commit it as a regular file of UTF-8 text, within the limit.");
    if (skill.unread === 0) return;
    yield {
      key: String(skill.unread),
      message: `this skill has ${count(skill.unread, "file")} past the limit of ${digits(MAX_FILES_PER_SKILL)}, which were not scanned`,
      help: "Move what the agent does not need out of the skill's folder.",
    };
  },
});
