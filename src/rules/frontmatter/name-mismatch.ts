import { code } from "../../common/words.ts";
import { differsFromFolder, nameOfSkill } from "../../skill/name.ts";
import { defineRule } from "../rule.ts";

export const nameMismatch = defineRule({
  id: "name-mismatch",
  category: "frontmatter",
  severity: "error",
  summary: "The name equals the folder's name.",
  why: "The specification requires it, and Copilot and Cursor skip a skill when the two differ.",
  examples: {
    pass: [{ folder: "pdf-forms", name: "pdf-forms" }],
    fail: [{ folder: "pdf-forms", name: "form-filler" }],
  },
  *check(skill) {
    if (!differsFromFolder(skill)) return;
    yield {
      at: skill.frontmatter.fields.get("name")?.span,
      message: `the name ${code(nameOfSkill(skill))} differs from its folder, ${code(skill.folderName ?? "")}`,
      help: "Change the name or rename the folder, so that they are the same.",
    };
  },
});
