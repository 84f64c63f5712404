import { code } from "../../common/words.ts";
import { reachOf } from "../../skill/reach.ts";
import { defineRule } from "../rule.ts";

export const missingExtension = defineRule({
  id: "missing-extension",
  category: "references",
  severity: "warning",
  summary: "A path is written with its extension.",
  why: "An agent tries the path as it is written, and has to list the folder when that fails.",
  examples: {
    pass: [{ body: "Run `scripts/fill.py`.", files: { "scripts/fill.py": "print(1)" } }],
    fail: [{ body: "Run `scripts/fill`.", files: { "scripts/fill.py": "print(1)" } }],
  },
  *check(skill) {
    for (const [target, at] of reachOf(skill).clipped) {
      yield {
        file: at.file,
        at,
        key: target.name,
        message: "this path lacks its file's extension",
        help: `Did you mean ${code(target.name)}?`,
      };
    }
  },
});
