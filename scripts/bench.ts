// Times every interface against skill-check, in cold processes and in one run.
// Usage: npm run bench -- [FOLDER_OF_SKILLS]   (by default, 400 generated skills)
import { appendFileSync, cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { generateSkills } from "./generate.ts";
import { pullRequestEnv } from "./pull-request.ts";
import { commitAll, DIST, git, node, scratchFolder } from "./shell.ts";

const RUNS = 9;
const SKILL_CHECK = [
  resolve("node_modules/skill-check/bin/skill-check.js"),
  "check",
  "--no-security-scan",
  "--no-installs",
];

interface Job {
  label: string;
  args: string[];
  /** The job whose time this one's is divided by. */
  against?: string;
  /** Untimed set-up for each run. */
  prepare?: () => { cwd: string; env: NodeJS.ProcessEnv };
}

const scratch = scratchFolder();
const origin = join(scratch, "origin");
const memoryProbe = join(scratch, "memory.cjs");
writeFileSync(
  memoryProbe,
  'process.on("exit", () => require("fs").writeSync(2, `\\npeak ${process.resourceUsage().maxRSS}`));',
);

const [source] = process.argv.slice(2);
if (source) cpSync(source, join(origin, "skills"), { recursive: true });
else generateSkills(origin, 400);
const skills = readdirSync(join(origin, "skills"))
  .map((name) => `skills/${name}`)
  .filter((path) => existsSync(join(origin, path, "SKILL.md")));
const three = [1, 2, 3].map((quarter) => skills[Math.floor((skills.length * quarter) / 4)] ?? "");

git(origin, "init", "--initial-branch=main");
const base = commit("main", []);
const noSkill = commit("readme", ["README.md"]);
const threeSkills = commit(
  "three",
  three.map((path) => `${path}/SKILL.md`),
);
git(origin, "gc", "--quiet");

const cli = [join(DIST, "cli.js"), "check"];
const action = [join(DIST, "action.js")];
const library = `import { check } from "${pathToFileURL(join(DIST, "index.js")).href}"; await check();`;
const one = three[1] ?? "";
const jobs: Job[] = [
  { label: "Node's start-up", args: ["--eval", "0"] },
  { label: "skill-check, all skills", args: [...SKILL_CHECK, "skills"] },
  { label: "skill-check, one skill", args: [...SKILL_CHECK, one] },
  { label: "CLI, all skills", args: cli, against: "skill-check, all skills" },
  { label: "CLI, all skills as JSON", args: [...cli, "--format", "json"], against: "skill-check, all skills" },
  {
    label: "Library, all skills",
    args: ["--input-type=module", "--eval", library],
    against: "skill-check, all skills",
  },
  { label: "CLI, one skill", args: [...cli, one], against: "skill-check, one skill" },
  { label: "CLI, review of 3 skills", args: [...cli, "--base", "main"], against: "skill-check, all skills" },
  {
    label: "Action, 3 skills, depth 1 with its fetch",
    args: action,
    against: "skill-check, all skills",
    prepare: checkout(threeSkills, true),
  },
  {
    label: "Action, 3 skills, history present",
    args: action,
    against: "skill-check, all skills",
    prepare: checkout(threeSkills, false),
  },
  {
    label: "Action, no skill, history present",
    args: action,
    against: "Node's start-up",
    prepare: checkout(noSkill, false),
  },
];

// Runs take turns, so that a slow moment on the machine falls on every job alike.
const rounds = Array.from({ length: RUNS }, () => new Map(jobs.map((job) => [job.label, measure(job)])));
const median = (label: string, figure: "ms" | "mb") =>
  rounds.map((round) => round.get(label)?.[figure] ?? 0).toSorted((a, b) => a - b)[RUNS >> 1] ?? 0;

console.log(
  `${skills.length} skills; Node ${process.version}; ${availableParallelism()} × ${cpus()[0]?.model}; medians of ${RUNS}\n`,
);
console.log("| Work | Time | Peak memory | Ratio |\n| :-- | --: | --: | :-- |");
for (const { label, against } of jobs) {
  const ratio = against ? `${(median(label, "ms") / median(against, "ms")).toFixed(2)} × ${against}` : "";
  console.log(`| ${label} | ${median(label, "ms").toFixed(0)} ms | ${median(label, "mb").toFixed(0)} MB | ${ratio} |`);
}

function measure({ label, args, prepare }: Job): { ms: number; mb: number } {
  const { cwd, env } = prepare?.() ?? { cwd: origin, env: {} };
  const start = performance.now();
  const { status, stdout, stderr } = node(["--require", memoryProbe, ...args], cwd, env);
  const ms = performance.now() - start;
  if (status !== 0 && status !== 1) throw new Error(`${label} failed: ${stdout}${stderr}`);
  return { ms, mb: Number(/peak (\d+)$/.exec(stderr)?.[1]) / 1024 };
}

function checkout(head: string, shallow: boolean): NonNullable<Job["prepare"]> {
  const template = scratchFolder();
  git(template, "init");
  git(template, "remote", "add", "origin", pathToFileURL(origin).href);
  git(template, "fetch", "origin", ...(shallow ? ["--depth=1", `${head}:refs/remotes/pull/1/merge`] : []));
  git(template, "checkout", "--detach", head);
  return () => {
    // A fetch changes the clone, so each run needs its own.
    const cwd = shallow ? scratchFolder() : template;
    if (shallow) cpSync(template, cwd, { recursive: true });
    return { cwd, env: pullRequestEnv(scratch, cwd, base, head, "main") };
  };
}

function commit(branch: string, edited: string[]): string {
  if (branch !== "main") git(origin, "checkout", "-b", branch, "main");
  for (const path of edited) appendFileSync(join(origin, path), "\nCheck the result before you report it.\n");
  return commitAll(origin);
}
