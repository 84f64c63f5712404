import { defineRule } from "../rule.ts";
import { DEFAULT_LAYOUT, overBudget } from "./shares.ts";

export const tokenBudget = defineRule({
  id: "token-budget",
  category: "size",
  severity: "note",
  summary: "Files loaded on demand stay within their token budgets.",
  why: "An agent reads a file whole. A large set that is read a file at a time is fine, so this is only a note. `flat-layout` counts root files as references, and `exclude` lists folders not to count.",
  options: { "max-file-tokens": 10_000, "max-reference-tokens": 25_000, "max-other-tokens": 25_000, ...DEFAULT_LAYOUT },
  examples: {
    pass: [{}],
    fail: [
      {
        caption: "A reference file of 12,000 tokens.",
        files: { "references/tax/forms.md": "Fill in the next field. ".repeat(2000) },
      },
    ],
  },
  check: overBudget,
});
