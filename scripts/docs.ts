// Writes the rule reference from the rules themselves.
import { writeFileSync } from "node:fs";
import { RULES } from "../src/rules/index.ts";
import { manualOf } from "../src/rules/manual.ts";
import { CATEGORIES } from "../src/rules/rule.ts";

const index = [
  "| Rule | Category | Default | What it asks |",
  "| :-- | :-- | :-- | :-- |",
  ...RULES.map(({ id, category, severity, summary }) => `| [${id}](#${id}) | ${category} | ${severity} | ${summary} |`),
];

const page = [
  "<!-- Generated from src/rules by `npm run docs`. -->",
  "# Rules",
  "`skillgate explain RULE` prints a rule's section. [Configuration](configuration.md) says how to change its severity and options. Every example here runs as a test.",
  index.join("\n"),
  ...CATEGORIES.flatMap((category) => [
    `## Category: ${category}`,
    ...RULES.filter((rule) => rule.category === category).map(manualOf),
  ]),
];
writeFileSync("docs/rules.md", `${page.join("\n\n")}\n`);
