// Measures the offline router on labelled requests: tsx scripts/triggers.ts FILE.jsonl…
// Each file is one collection, in rows of {skill, description, prompt, should_trigger}.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { localRouter } from "../src/routing/local.ts";

const Row = z.object({ skill: z.string(), description: z.string(), prompt: z.string(), should_trigger: z.boolean() });

function measure(file: string): (string | number)[] {
  const rows = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => Row.parse(JSON.parse(line)));
  const questions = rows.map(({ skill: name, description, prompt }) => ({
    skill: { path: name, name, description, automatic: true },
    input: prompt,
  }));
  const installed = [...new Map(questions.map(({ skill }) => [skill.path, skill])).values()];
  const decisions = localRouter(installed, questions);
  const cases = (expected: boolean, fired: boolean) =>
    rows.filter((row, index) => row.should_trigger === expected && decisions[index]?.fired === fired).length;

  const hits = cases(true, true);
  const precision = hits / (hits + cases(false, true));
  const recall = hits / (hits + cases(true, false));
  const specificity = cases(false, false) / (cases(false, false) + cases(false, true));
  const rates = [precision, recall, (recall + specificity) / 2];
  return [
    basename(file, ".jsonl"),
    installed.length,
    rows.length,
    ...rates.map((rate) => (Number.isNaN(rate) ? "n/a" : rate.toFixed(3))),
  ];
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("usage: tsx scripts/triggers.ts FILE.jsonl…");
  process.exit(2);
}
console.log("| Set | Skills | Cases | Precision | Recall | Balanced accuracy |");
console.log("| :-- | --: | --: | --: | --: | --: |");
for (const file of files) console.log(`| ${measure(file).join(" | ")} |`);
