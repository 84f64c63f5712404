// Replays repositories' recent commits as pull requests through the built Action.
// Usage: npm run replay -- COMMITS REPOSITORY…
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { nameOf, parentOf } from "../src/common/paths.ts";
import type { Report } from "../src/report/report.ts";
import { ownerOf } from "../src/skill/contents.ts";
import { isManifestName } from "../src/skill/places.ts";
import { pullRequestEnv } from "./pull-request.ts";
import { DIST, git, node, scratchFolder } from "./shell.ts";

const [amount = "", ...repositories] = process.argv.slice(2);
const totals = { replayed: 0, changedSkills: 0, blocked: 0, crashed: 0, disagreed: 0 };

for (const repository of repositories) {
  const scratch = scratchFolder();
  const clone = join(scratch, "clone");
  git(scratch, "clone", "--shared", "--no-checkout", resolve(repository), clone);
  for (const line of git(clone, "rev-list", "--first-parent", "--parents", `--max-count=${amount}`, "HEAD").split(
    "\n",
  )) {
    const [head = "", base] = line.split(" ");
    if (base) replay(`${basename(repository)} ${head.slice(0, 8)}`, scratch, clone, base, head);
  }
}
console.log(totals);
process.exitCode = totals.crashed + totals.disagreed > 0 ? 1 : 0;

function replay(label: string, scratch: string, clone: string, base: string, head: string): void {
  git(clone, "update-ref", "refs/remotes/origin/replay", base);
  const run = node([join(DIST, "action.js")], clone, pullRequestEnv(scratch, clone, base, head, "replay"));
  totals.replayed++;
  const reportPath = /^.*report\.json$/m.exec(readFileSync(join(scratch, "output"), "utf8"))?.[0];
  if (!reportPath) {
    totals.crashed++;
    console.log(`${label} CRASHED ${run.stdout}${run.stderr}`);
    return;
  }

  const report: Report = JSON.parse(readFileSync(reportPath, "utf8"));
  const ours = new Set(
    report.skills
      .filter(({ change }) => change !== "affected")
      .flatMap((skill) => [skill.path, skill.base?.path ?? skill.path]),
  );
  const gits = changedAccordingToGit(clone, base, head);
  const differing = [...ours, ...gits].filter(
    (path) => ours.has(path) !== gits.has(path) && !report.skipped.skills.includes(path),
  );
  if (ours.size > 0) totals.changedSkills++;
  if (differing.length > 0) {
    totals.disagreed++;
    console.log(`${label} DISAGREES on ${differing.join(", ")}`);
  }
  if (!report.passed) totals.blocked++;
  for (const { rule, file, line, message } of report.findings.filter(({ blocking }) => blocking)) {
    console.log(`${label} ${rule} ${file}:${line} ${message}`);
  }
}

function changedAccordingToGit(clone: string, base: string, head: string): Set<string> {
  const changed = git(clone, "diff", "-z", "--name-only", "--no-renames", base, head).split("\0").filter(Boolean);
  const owners = [base, head].flatMap((commit) => {
    const files = git(clone, "ls-tree", "-rz", "--name-only", commit).split("\0");
    const skills = new Set(files.filter((path) => isManifestName(nameOf(path))).map(parentOf));
    return changed.flatMap((path) => ownerOf(path, skills) ?? []);
  });
  return new Set(owners.map((path) => path || "."));
}
