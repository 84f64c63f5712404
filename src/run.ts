import { readFileSync, realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import { checkTree } from "./check/check.ts";
import { SkillgateError } from "./common/errors.ts";
import { isWithin } from "./common/paths.ts";
import { type Choices, DEFAULT_CONFIG, withChoices } from "./config/config.ts";
import { readAdvisories, readConfig } from "./config/read.ts";
import { localHost } from "./host.ts";
import { combine, underPrefix } from "./report/combine.ts";
import type { Report } from "./report/report.ts";
import { reviewChange } from "./review/review.ts";
import { fileOf } from "./skill/file.ts";
import type { SkillFile } from "./skill/skill.ts";
import { changeSince } from "./sources/change.ts";
import { toPosix } from "./sources/folder.ts";
import { Git } from "./sources/git.ts";
import { locate } from "./sources/locate.ts";
import { open } from "./sources/open.ts";
import { worktree } from "./sources/worktree.ts";

export interface RunOptions extends Omit<Choices, "advisories" | "advisoriesPath"> {
  /** Skills, files in them, archives, or folders to search. By default, the working directory. */
  paths?: readonly string[] | undefined;
  cwd?: string | undefined;
  /** A file of extra safety patterns, in place of the one that the configuration names. */
  advisories?: string | undefined;
}

/** Checks the skills on disk. `config` names a file to use in place of the repository's own. */
export async function check({
  config,
  ...options
}: RunOptions & { config?: string | undefined } = {}): Promise<Report> {
  const { cwd, locations, choices } = await prepare(options);
  const given = config === undefined ? undefined : readLocal(config, cwd);
  const host = localHost();
  const reports: Report[] = [];
  for (const location of locations) {
    const { tree, ignored } = await open(location);
    // An archive comes from someone else, and does not get to say how it is judged.
    const configured = location.kind === "archive" && !given ? DEFAULT_CONFIG : await readConfig(tree, given);
    const report = await checkTree(tree, withChoices(configured, choices), { paths: location.paths, host });
    const isOnlyRepository = location.kind === "repository" && locations.length === 1;
    reports.push(
      underPrefix(
        countingIgnored(report, ignored, location.paths),
        isOnlyRepository ? "" : toPosix(relative(cwd, location.root)),
      ),
    );
  }
  return combine(reports);
}

/** Reviews the working tree against its merge base with `base`, under the configuration at `base`. */
export async function review(base: string, options: RunOptions = {}): Promise<Report> {
  const { locations, choices } = await prepare(options);
  const [location] = locations;
  if (location?.kind !== "repository" || locations.length > 1)
    throw new SkillgateError("a review needs its paths to be in one git repository");
  const git = new Git(location.root);
  const { tree, ignored } = await worktree(git);
  const report = await reviewChange(await changeSince(git, base, tree), choices, {
    paths: location.paths,
    host: localHost(),
  });
  return countingIgnored(report, ignored, location.paths);
}

async function prepare({ paths, cwd: given = ".", advisories, ...rest }: RunOptions) {
  const cwd = realpathSync.native(given);
  const choices: Choices = {
    ...rest,
    advisories: advisories === undefined ? undefined : await readAdvisories(readLocal(advisories, cwd)),
  };
  return { cwd, choices, locations: locate(paths?.length ? paths : ["."], cwd) };
}

function countingIgnored(report: Report, ignored: ReadonlySet<string>, paths: readonly string[]): Report {
  const inScope = [...ignored].filter((path) => paths.some((named) => isWithin(path, named)));
  return { ...report, skipped: { ...report.skipped, ignored: inScope.length } };
}

function readLocal(path: string, cwd: string): SkillFile {
  const bytes = readFileSync(resolve(cwd, path));
  return fileOf({ name: path, path }, { bytes, size: bytes.length });
}
