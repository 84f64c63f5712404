// Shows the findings that a change to the rules gains and loses on real repositories.
// Usage: npm run noise -- FOLDER_OF_REPOSITORIES [OLD_BUILD] [CHECK_FLAGS…]
// The old build is a dist folder or a git ref, by default HEAD. The new one is dist/.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { groupBy } from "../src/common/collections.ts";
import { checkAll, describe, type Located } from "./collections.ts";
import { DIST, git, scratchFolder } from "./shell.ts";

const EXAMPLES_SHOWN = 5;

const [folder = ".", old = "HEAD", ...flags] = process.argv.slice(2);
const before = checkAll(existsSync(join(old, "cli.js")) ? resolve(old) : distAt(old), folder, flags);
const after = checkAll(DIST, folder, flags);

const changes = [...onlyIn(after.findings, before.findings, "+"), ...onlyIn(before.findings, after.findings, "-")];
for (const [rule, group] of groupBy(changes, ({ finding }) => `${finding.rule} (${finding.severity})`)) {
  const bySign = groupBy(group, ({ sign }) => sign);
  console.log(`${rule}: ${bySign.get("+")?.length ?? 0} gained, ${bySign.get("-")?.length ?? 0} lost`);
  for (const { sign, finding } of [...bySign.values()].flatMap((each) => each.slice(0, EXAMPLES_SHOWN)))
    console.log(`  ${sign} ${describe(finding)}`);
}
console.log(
  `${changes.length} differences. ${before.skills} → ${after.skills} skills, ${before.findings.length} → ${after.findings.length} findings.`,
);

function onlyIn(findings: Located[], others: Located[], sign: string): { sign: string; finding: Located }[] {
  const identity = ({ repository, skill, rule, severity, file, line }: Located) =>
    [repository, skill, rule, severity, file, line].join("\0");
  const twins = groupBy(others, identity);
  return findings.filter((finding) => !twins.get(identity(finding))?.pop()).map((finding) => ({ sign, finding }));
}

function distAt(ref: string): string {
  const clone = scratchFolder();
  git(".", "clone", "--shared", "--no-checkout", ".", clone);
  git(clone, "checkout", git(".", "rev-parse", "--verify", ref), "--", "dist", "package.json");
  return join(clone, "dist");
}
