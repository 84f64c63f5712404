import { code } from "../../common/words.ts";
import { MANIFEST } from "../../skill/places.ts";
import { exampleManifest } from "../example.ts";
import { defineRule } from "../rule.ts";

export const manifestCase = defineRule({
  id: "manifest-case",
  category: "loading",
  severity: "error",
  stopsLoading: true,
  summary: "The main file is named SKILL.md, in that case.",
  why: "On a case-sensitive disk, as in most containers and CI, agents never see another spelling.",
  examples: { pass: [{}], fail: [{ files: { "skill.md": exampleManifest() } }] },
  *check({ manifest }) {
    if (manifest.name === MANIFEST) return;
    yield {
      message: `agents on Linux look for SKILL.md and will not find ${code(manifest.name)}`,
      help: `Rename it with ${code(`git mv ${manifest.name} SKILL.md`)}.`,
    };
  },
});
