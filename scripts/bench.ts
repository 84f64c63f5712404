// Times the CLI, the Action and the library in cold processes, against skill-check in the same run.
// Usage: npm run bench -- [gate|scale|commands|triggers|hard] [FOLDER_OF_SKILLS]   (by default, gate on 400 generated skills)
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Arena } from "./arena.ts";
import { generateCases, generateSkills } from "./generate.ts";
import { HARD_INPUTS } from "./hard-inputs.ts";
import { DIST, scratchFolder } from "./shell.ts";
import { type Job, race } from "./timing.ts";

const SKILL_CHECK = [
  resolve("node_modules/skill-check/bin/skill-check.js"),
  "check",
  "--no-security-scan",
  "--no-installs",
];
const ACTION = [join(DIST, "action.js")];
const PEER = "skill-check, all skills";

const cli = (...args: string[]) => [join(DIST, "cli.js"), ...args];
const library = [
  "--input-type=module",
  "--eval",
  `import { check } from "${pathToFileURL(join(DIST, "index.js")).href}"; await check();`,
];

const SUITES: Record<string, (source: string) => [jobs: Job[], runs: number]> = {
  gate(source) {
    const arena = new Arena(source, 1);
    const { here, three } = arena;
    const one = three[1]?.replace("/SKILL.md", "") ?? "";
    const [noSkill, reworded, edited] = [
      arena.propose("readme", ["README.md"]),
      arena.propose("reworded", three, "description"),
      arena.propose("edited", three),
    ];
    const jobs = [
      { label: "Node's start-up", args: ["--eval", "0"], prepare: here },
      { label: PEER, args: [...SKILL_CHECK, "skills"], prepare: here },
      { label: "skill-check, one skill", args: [...SKILL_CHECK, one], prepare: here },
      { label: "CLI, all skills", args: cli("check"), against: PEER, prepare: here },
      { label: "Library, all skills", args: library, against: PEER, prepare: here },
      { label: "CLI, one skill", args: cli("check", one), against: "skill-check, one skill", prepare: here },
      { label: "CLI, review of 3 skills", args: cli("check", "--base", "main"), against: PEER, prepare: here },
      {
        label: "Action, 3 skills, depth 1 with its fetch",
        args: ACTION,
        against: PEER,
        prepare: arena.checkout(edited, "shallow"),
      },
      {
        label: "Action, 3 skills, history present",
        args: ACTION,
        against: PEER,
        prepare: arena.checkout(edited, "full"),
      },
      {
        label: "Action, 3 descriptions, history present",
        args: ACTION,
        against: PEER,
        prepare: arena.checkout(reworded, "full"),
      },
      {
        label: "Action, no skill, history present",
        args: ACTION,
        against: "Node's start-up",
        prepare: arena.checkout(noSkill, "full"),
      },
    ];
    return [jobs, 11];
  },

  scale(source) {
    const jobs = [1, 10].flatMap((copies) => {
      const arena = new Arena(source, copies);
      const edited = arena.propose("edited", arena.three);
      const sized = [
        { label: "CLI, all skills", args: cli("check"), prepare: arena.here },
        { label: "Action, 3 skills, depth 1 with its fetch", args: ACTION, prepare: arena.checkout(edited, "shallow") },
        { label: "Action, 3 skills, history present", args: ACTION, prepare: arena.checkout(edited, "full") },
      ];
      return sized.map((job) =>
        copies === 1 ? job : { ...job, label: `${job.label}, ten times the skills`, against: job.label },
      );
    });
    return [jobs, 7];
  },

  commands(source) {
    const arena = new Arena(source, 1);
    arena.propose("edited", arena.three);
    const one = arena.three[1] ?? "";
    const commands = [
      ...["json", "markdown", "github", "sarif", "html"].map((format) => ["check", "--format", format]),
      ["fix", "--dry-run"],
      ["lock"],
      ["catalog"],
      ["compare", "main", "HEAD"],
      ["history", one],
      ["estimate", one],
      ["estimate", "--depth", "judge"],
    ];
    const env = { SKILLGATE_CACHE: scratchFolder() };
    const prepare = () => ({ cwd: arena.root, env });
    const jobs = commands.map((args) => ({ label: args.join(" "), args: cli(...args), against: "check", prepare }));
    return [[{ label: "check", args: cli("check"), prepare }, ...jobs], 5];
  },

  hard() {
    const jobs = Object.entries(HARD_INPUTS).map(([label, [files]]) => {
      const cwd = scratchFolder();
      for (const [name, text] of Object.entries(files())) {
        mkdirSync(dirname(join(cwd, "hard", name)), { recursive: true });
        writeFileSync(join(cwd, "hard", name), text);
      }
      return { label, args: ["--max-old-space-size=400", ...cli("check")], prepare: () => ({ cwd }) };
    });
    return [jobs, 3];
  },

  triggers(source) {
    const jobs = (["json", "yaml"] as const).map((format) => {
      const cwd = generateCases(source, 1000, format);
      return {
        label: `test, 10,000 cases in ${format} against 1,000 skills`,
        args: cli("test"),
        prepare: () => ({ cwd }),
      };
    });
    const twins = [1000, 10_000].map((amount) => {
      const [cwd, empty] = [scratchFolder(), scratchFolder()];
      generateSkills(cwd, amount, 1);
      return {
        label: `compare, ${amount} new skills with one description`,
        args: cli("compare", empty, "."),
        prepare: () => ({ cwd }),
      };
    });
    return [
      [...jobs, ...twins.map((job, index) => ({ ...job, ...(index > 0 && { against: twins[0]?.label ?? "" }) }))],
      5,
    ];
  },
};

const [name = "gate", given] = process.argv.slice(2);
const suite = SUITES[name];
if (!suite) throw new Error(`the suites are ${Object.keys(SUITES).join(", ")}`);
const generated = scratchFolder();
if (!given) generateSkills(generated, 400);
race(...suite(given ?? join(generated, "skills")));
