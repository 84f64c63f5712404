import { code } from "../../common/words.ts";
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
  *check({ frontmatter, folderName }) {
    const field = frontmatter.fields.get("name");
    const name = typeof field?.value === "string" ? field.value.trim() : "";
    if (!name || folderName === undefined || name.normalize("NFKC") === folderName.normalize("NFKC")) return;
    yield {
      at: field?.span,
      message: `the name ${code(name)} differs from its folder, ${code(folderName)}`,
      help: "Change the name or rename the folder, so that they are the same.",
    };
  },
});
