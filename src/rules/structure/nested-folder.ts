import { parentOf } from "../../common/paths.ts";
import { code } from "../../common/words.ts";
import { STANDARD_FOLDERS } from "../../skill/places.ts";
import { defineRule } from "../rule.ts";
import { foldersAt } from "./layout.ts";

export const nestedFolder = defineRule({
  id: "nested-folder",
  category: "structure",
  severity: "off",
  summary: "The standard folders have no subfolders.",
  why: "An agent that lists a flat folder sees all that the skill has.",
  options: { allow: [] as string[] },
  examples: {
    pass: [{ files: { "assets/fonts/serif.txt": "Serif" }, options: { allow: ["assets/fonts"] } }],
    fail: [{ files: { "references/tax/forms.md": "# Forms" } }],
  },
  *check(skill, { allow }) {
    for (const folder of foldersAt(skill, 2, allow).keys()) {
      if (!STANDARD_FOLDERS.includes(parentOf(folder))) continue;
      yield {
        key: folder,
        message: `${code(`${folder}/`)} is nested`,
        help: "Move its files up a level, or list it in this rule's `allow`.",
      };
    }
  },
});
