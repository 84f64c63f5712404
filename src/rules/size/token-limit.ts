import { defineRule } from "../rule.ts";
import { DEFAULT_LAYOUT, overBudget } from "./shares.ts";

export const tokenLimit = defineRule({
  id: "token-limit",
  category: "size",
  severity: "off",
  summary: "Files loaded on demand stay within a hard limit.",
  why: "This is token-budget with higher numbers, for teams that warn at one size and block at another.",
  options: {
    "max-file-tokens": 25_000,
    "max-reference-tokens": 50_000,
    "max-other-tokens": 100_000,
    ...DEFAULT_LAYOUT,
  },
  examples: {
    pass: [{}],
    fail: [
      {
        caption: "A reference file of 30,000 tokens.",
        files: { "references/forms.md": "Fill in the next field. ".repeat(5000) },
      },
    ],
  },
  check: overBudget,
});
