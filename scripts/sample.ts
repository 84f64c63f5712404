// Draws a seeded sample of findings to judge, spread over rules and repositories.
// Usage: npm run sample -- FOLDER_OF_REPOSITORIES error|warning SEED
import { createHash } from "node:crypto";
import { compareText, groupBy } from "../src/common/collections.ts";
import { checkAll, describe, type Located } from "./collections.ts";
import { DIST } from "./shell.ts";

const SIZE = 100;

const [folder = ".", severity = "error", seed = "1"] = process.argv.slice(2);
const { skills, findings } = checkAll(DIST, folder);
const population = findings.filter((finding) => finding.severity === severity);
const lot = (finding: Located) =>
  createHash("sha256")
    .update(seed + describe(finding))
    .digest("hex");
const shuffled = population
  .map((finding) => ({ finding, lot: lot(finding) }))
  .toSorted((a, b) => compareText(a.lot, b.lot));

// One from each pair of rule and repository in turn, so that no common finding fills the sample.
const turns = [...groupBy(shuffled, ({ finding }) => `${finding.rule} ${finding.repository}`).values()].flatMap(
  (group) => group.map((drawn, turn) => ({ ...drawn, turn })),
);
const sample = turns.toSorted((a, b) => a.turn - b.turn || compareText(a.lot, b.lot)).slice(0, SIZE);

for (const { finding } of sample.toSorted((a, b) => compareText(a.finding.rule, b.finding.rule))) {
  const { before = "", marked = "", after = "" } = finding.excerpt ?? {};
  console.log(`${finding.rule} ${describe(finding)}\n    ${before}${marked}${after}`.trimEnd());
}
console.log(
  `${sample.length} of ${population.length}, in ${skills} skills: ${(population.length / skills).toFixed(2)} for each skill.`,
);
