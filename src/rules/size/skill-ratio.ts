import { digits } from "../../common/words.ts";
import { defineRule } from "../rule.ts";
import { DEFAULT_LAYOUT, tokensIn } from "./shares.ts";

export const skillRatio = defineRule({
  id: "skill-ratio",
  category: "size",
  severity: "off",
  summary: "Text outside the standard folders does not dwarf the skill.",
  why: "A SKILL.md on top of a whole project or documentation site is rarely meant to be installed as a skill.",
  options: { "min-other-tokens": 25_000, "max-ratio": 10, ...DEFAULT_LAYOUT },
  examples: {
    pass: [{}],
    fail: [
      {
        caption: "A two-line skill beside 30,000 tokens in site/.",
        files: { "site/index.md": "Fill in the next field. ".repeat(5000) },
      },
    ],
  },
  *check(skill, options) {
    const other = tokensIn(skill, "other", options);
    const standard =
      skill.tokens.onTrigger + tokensIn(skill, "references", options) + tokensIn(skill, "assets", options);
    if (other <= options["min-other-tokens"] || other <= options["max-ratio"] * standard) return;
    yield {
      message: `${digits(other)} tokens lie outside the standard folders, against ${digits(standard)} in the skill itself`,
      help: "Give the skill a folder of its own, with only what an agent needs.",
    };
  },
});
