// Counts the commits in which an edit to one skill would block on another skill's trigger case.
// Usage: npm run replay:triggers -- REPOSITORY CASES.jsonl [REPOSITORY CASES.jsonl…]
// Each row is {skill, prompt, should_trigger}. The cases are laid over every commit, so that the whole history is tested.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { readMembers } from "../src/collection/members.ts";
import { groupBy } from "../src/common/collections.ts";
import { nameOf } from "../src/common/paths.ts";
import { DEFAULT_CONFIG } from "../src/config/config.ts";
import { scopeOf } from "../src/config/scope.ts";
import { localRouter } from "../src/routing/local.ts";
import { triggerRegression } from "../src/rules/triggers/trigger-regression.ts";
import { discover } from "../src/skill/discover.ts";
import { fileOf } from "../src/skill/file.ts";
import { commitTree } from "../src/sources/commit.ts";
import { Git } from "../src/sources/git.ts";
import { isSameListing, type Member } from "../src/triggers/member.ts";
import { runTrials, type Trial } from "../src/triggers/trial.ts";
import { verdictOn } from "../src/triggers/verdict.ts";

type Row = { skill: string; prompt: string; should_trigger: boolean };

const place = () => ({ file: fileOf({ name: "", path: "" }), start: 0, end: 0 });
const args = process.argv.slice(2);
for (let at = 0; at + 1 < args.length; at += 2) await replay(args[at] ?? "", args[at + 1] ?? "");

async function replay(repository: string, casesFile: string): Promise<void> {
  const rows = readFileSync(casesFile, "utf8")
    .trim()
    .split("\n")
    .map((line): Row => JSON.parse(line));
  const cases = groupBy(rows, ({ skill }) => skill);
  const git = new Git(repository);
  const commits = (await git.output("rev-list", "--first-parent", "--reverse", "HEAD", "--", "*SKILL.md")).split("\n");
  const totals = { commits: 0, relisting: 0, blocked: 0 };
  let before = new Map<string, Trial>();
  let listed: Member[] = [];

  for (const commit of commits) {
    const tree = await commitTree(git, commit);
    const { skills } = discover(tree, scopeOf(DEFAULT_CONFIG));
    const members = (await readMembers(tree, skills, { known: [], tested: new Set() })).map(({ listing }): Member => {
      const own = cases
        .get(nameOf(listing.path))
        ?.map((row) => ({ input: row.prompt, expected: row.should_trigger, place }));
      return { listing, suite: own && { cases: own, faults: [] } };
    });
    const isSame =
      JSON.stringify(members.map(({ listing }) => listing)) === JSON.stringify(listed.map(({ listing }) => listing));
    const after = isSame ? before : await runTrials(members, localRouter);
    const blocking = [...after].flatMap(([path, trial]) => {
      const earlier = before.get(path);
      const isUntouched = earlier && isSameListing(earlier.member.listing, trial.member.listing);
      return isUntouched ? verdictOn(trial, earlier).raised.filter(({ rule }) => rule === triggerRegression) : [];
    });
    if (before.size > 0) totals.commits++;
    if (before.size > 0 && !isSame) totals.relisting++;
    if (blocking.length > 0) totals.blocked++;
    for (const { message } of blocking) console.log(`${commit.slice(0, 8)} ${message}`);
    [before, listed] = [after, members];
  }
  console.log(basename(repository), totals);
}
