import { code } from "../../common/words.ts";
import { exampleManifest } from "../example.ts";
import { defineRule } from "../rule.ts";

export const duplicateName = defineRule({
  id: "duplicate-name",
  category: "frontmatter",
  severity: "warning",
  summary: "No two different skills in a collection have the same name.",
  why: "Installed together, one hides the other, and in OpenCode the winner is random. A collection is the nearest folder named `skills`, or else the skill's parent. Identical copies are fine.",
  examples: {
    pass: [
      {
        caption: "The same name in another plugin.",
        files: { "../../plugins/tax/skills/pdf-forms/SKILL.md": exampleManifest({ body: "Ask first." }) },
      },
    ],
    fail: [
      {
        caption: "skills/pdf-forms and a different skills/tax/pdf-forms.",
        files: { "../tax/pdf-forms/SKILL.md": exampleManifest({ body: "Ask first." }) },
      },
    ],
  },
  *check({ namesakes: [other], frontmatter }) {
    if (other === undefined) return;
    yield {
      at: frontmatter.fields.get("name")?.span,
      message: `${code(other)} has the same name`,
      help: "Rename one of them, with its folder.",
    };
  },
});
