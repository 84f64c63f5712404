import { code } from "../../common/words.ts";
import { textField } from "../../frontmatter/frontmatter.ts";
import { defineRule } from "../rule.ts";

const FOR_PEOPLE =
  /^(?:readme|changelog|contributing|code_of_conduct|installation_guide|quick_reference|makefile|owners)(?:\.|$)/i;

export const extraneousFile = defineRule({
  id: "extraneous-file",
  category: "structure",
  severity: "off",
  summary: "Only SKILL.md and a licence lie at the skill's root.",
  why: "The specification allows any file, but some teams want one layout. `flat-layout` accepts root files that are for the agent.",
  options: { "flat-layout": false, allow: ["skillci.yaml"] },
  examples: {
    pass: [{ files: { "LICENSE.txt": "MIT" } }, { files: { "forms.md": "# Forms" }, options: { "flat-layout": true } }],
    fail: [{ files: { "README.md": "# About" } }, { files: { "forms.md": "# Forms" } }],
  },
  *check({ files, frontmatter }, options) {
    const accepted = [...options.allow, textField(frontmatter, "license")];
    for (const file of files.slice(1)) {
      const { name } = file;
      if (/^\.|\/|^licen[cs]e(?:\.|$)/i.test(name) || accepted.includes(name) || options["flat-layout"]) continue;
      yield { file, message: `${code(name)} is outside the standard folders`, help: adviceFor(name) };
    }
  },
});

function adviceFor(name: string): string {
  if (name.toLowerCase() === "agents.md")
    return "Agents take this name for a repository's instructions. Move it out of the skill.";
  return FOR_PEOPLE.test(name)
    ? "It is for people, so keep it outside the skill."
    : "Move it into references/, scripts/ or assets/.";
}
