import { digits } from "../../common/words.ts";
import { defineRule } from "../rule.ts";

export const bodyBudget = defineRule({
  id: "body-budget",
  category: "size",
  severity: "warning",
  summary: "The body of SKILL.md stays within 5,000 tokens and 500 lines.",
  why: "All of it is loaded whenever the skill is used, and Claude Code keeps only the first 5,000 tokens when it compacts a conversation.",
  options: { "max-tokens": 5000, "max-lines": 500 },
  examples: {
    pass: [{}],
    fail: [
      { caption: "A body of 6,000 tokens.", body: "Fill in the next field. ".repeat(1000) },
      { caption: "A body of 600 lines.", body: "- A field\n".repeat(600) },
    ],
  },
  *check({ manifest, frontmatter, tokens }, options) {
    const lines = manifest.lines();
    const firstLine = lines.indexAt(frontmatter.bodyStart);
    const sizes = [
      { unit: "tokens", size: tokens.onTrigger, budget: options["max-tokens"] },
      { unit: "lines", size: lines.count - firstLine, budget: options["max-lines"] },
    ];
    const over = sizes.find(({ size, budget }) => size > budget);
    if (!over) return;
    yield {
      at: manifest.markdown?.headings[0] ?? lines.span(firstLine),
      message: `the body is ${digits(over.size)} ${over.unit}; the budget is ${digits(over.budget)}`,
      help: "Move detail that only some tasks need into reference files, and link to them.",
    };
  },
});
