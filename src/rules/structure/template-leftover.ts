import { spanAt, spanOf } from "../../common/lines.ts";
import { code } from "../../common/words.ts";
import { isStarter } from "../../skill/kinds.ts";
import { defineRule } from "../rule.ts";

const LEFTOVER =
  /(?:(?:TODO|TBD|FIXME)(?=\]?"?$|: )|[Ll]orem ipsum|Replace (?:this )?with (?:a |the |your )?description|Insert instructions below).*/gm;
const STARTS_VALUE = /\n(?:description: ["'>|-]{0,2}\s*|[\t ]*(?:[-*] )?|#+ )\[?$/;

export const templateLeftover = defineRule({
  id: "template-leftover",
  category: "structure",
  severity: "warning",
  summary: "SKILL.md has no text left from the template that it was made from.",
  why: "The agent reads a placeholder as an instruction, or as a sign that the skill is unfinished.",
  examples: {
    pass: [{ body: "List every TODO comment in the form's source." }],
    fail: [{ description: '"[TODO: say what the skill does]"' }, { body: "## Limits\n\nTBD" }],
  },
  *check(skill) {
    if (isStarter(skill)) return;
    const { manifest } = skill;
    for (const match of manifest.text.matchAll(LEFTOVER)) {
      const before = manifest.text.slice(Math.max(0, match.index - 30), match.index);
      if (!STARTS_VALUE.test(before) || spanAt(manifest.markdown?.fences ?? [], match.index)) continue;
      const key = match[0].trim();
      yield {
        key,
        at: spanOf(match),
        message: `${code(key)} looks like a placeholder`,
        help: "Write the real text, or delete the line.",
      };
    }
  },
});
