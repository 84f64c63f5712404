import { isWithin } from "../../common/paths.ts";
import { code } from "../../common/words.ts";
import { exists } from "../../tree/resolve.ts";
import { defineRule } from "../rule.ts";
import { keyOf } from "./dead-links.ts";

export const linkLeavesSkill = defineRule({
  id: "link-leaves-skill",
  category: "references",
  severity: "note",
  summary: "Links stay inside the skill's folder.",
  why: "A link to a sibling skill or a shared file works in the repository, and breaks when the skill is installed alone.",
  examples: {
    pass: [{ body: "See [style](style.md).", files: { "style.md": "# Style" } }],
    fail: [{ body: "See [style](../../docs/style.md).", files: { "../../docs/style.md": "# Style" } }],
  },
  *check(skill) {
    const own = new Set(skill.files.map(({ path }) => path));
    const seen = new Set<string>();
    for (const link of skill.links) {
      const { path } = link.target;
      if (!exists(link.target) || own.has(path) || isWithin(path, skill.path) || seen.has(path)) continue;
      seen.add(path);
      yield {
        file: link.file,
        at: link,
        key: keyOf(link.written),
        message: `${code(link.written)} is outside this skill, and will be missing if it is installed alone`,
        help: "If the skill is shared on its own, copy the file in or link to its URL.",
      };
    }
  },
});
