import { code, count } from "../../common/words.ts";
import { STANDARD_FOLDERS } from "../../skill/places.ts";
import { defineRule } from "../rule.ts";
import { foldersAt } from "./layout.ts";

export const unknownFolder = defineRule({
  id: "unknown-folder",
  category: "structure",
  severity: "off",
  summary: "The only folders are scripts/, references/ and assets/.",
  why: "These are the specification's conventions, and some tools copy or count no others.",
  options: { allow: [] as string[] },
  examples: {
    pass: [{ files: { "evals/evals.json": "{}" }, options: { allow: ["evals"] } }],
    fail: [{ files: { "extras/notes.md": "# Notes" } }],
  },
  *check(skill, { allow }) {
    for (const [folder, files] of foldersAt(skill, 1, [...STANDARD_FOLDERS, ...allow])) {
      yield {
        key: folder,
        message: `${code(`${folder}/`)}, with ${count(files.length, "file")}, is not a standard folder`,
        help: "Move its files into references/, scripts/ or assets/, or list it in this rule's `allow`.",
      };
    }
  },
});
