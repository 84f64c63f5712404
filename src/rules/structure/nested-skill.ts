import { code } from "../../common/words.ts";
import { exampleManifest } from "../example.ts";
import { defineRule } from "../rule.ts";

export const nestedSkill = defineRule({
  id: "nested-skill",
  category: "structure",
  severity: "off",
  summary: "A skill holds no other skill.",
  why: "claude.ai refuses an upload with more than one SKILL.md, and Codex lists the inner one as a skill of its own.",
  examples: { pass: [{}], fail: [{ files: { "tax/SKILL.md": exampleManifest({ name: "tax" }) } }] },
  check: ({ nested }) =>
    nested.map((key) => ({
      key,
      message: `${code(`${key}/`)} is a second skill inside this one`,
      help: "Move it beside this skill, or make it a reference file.",
    })),
});
