import { readFileSync, realpathSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { checkTree } from "./check/check.ts";
import { SkillgateError } from "./common/errors.ts";
import { type Choices, type Config, withChoices } from "./config/config.ts";
import { configFrom, findConfig } from "./config/read.ts";
import { combine, underPrefix } from "./report/combine.ts";
import type { Report } from "./report/report.ts";
import { reviewChange } from "./review/review.ts";
import { fileOf } from "./skill/file.ts";
import { changeSince } from "./sources/change.ts";
import { toPosix } from "./sources/folder.ts";
import { Git } from "./sources/git.ts";
import { type Location, locate } from "./sources/locate.ts";
import { plainFolder, worktree } from "./sources/worktree.ts";

export interface RunOptions extends Choices {
  /** Skills, files in them, or folders to search. By default, the working directory. */
  paths?: readonly string[] | undefined;
  cwd?: string | undefined;
}

/** Checks the skills on disk. `config` names a file to use in place of the repository's own. */
export async function check({
  paths,
  cwd = ".",
  config,
  ...choices
}: RunOptions & { config?: string | undefined } = {}): Promise<Report> {
  const here = realpathSync.native(cwd);
  const locations = locate(paths?.length ? paths : ["."], here);
  const given = config === undefined ? undefined : await readConfigFile(config, here);
  const reports: Report[] = [];
  for (const location of locations) {
    const report = await checkLocation(location, choices, given);
    const isOnlyRepository = location.isRepository && locations.length === 1;
    reports.push(underPrefix(report, isOnlyRepository ? "" : toPosix(relative(here, location.root))));
  }
  return combine(reports);
}

/** Reviews the working tree against its merge base with `base`, under the configuration at `base`. */
export async function review(base: string, { paths, cwd = ".", ...choices }: RunOptions = {}): Promise<Report> {
  const [location, ...others] = locate(paths?.length ? paths : ["."], realpathSync.native(cwd));
  if (!location?.isRepository || others.length > 0)
    throw new SkillgateError("a review needs its paths to be in one git repository");
  const git = new Git(location.root);
  const { tree, ignored } = await worktree(git);
  return countingIgnored(await reviewChange(await changeSince(git, base, tree), choices, location.paths), ignored);
}

async function checkLocation(
  { root, isRepository, paths }: Location,
  choices: Choices,
  given: Config | undefined,
): Promise<Report> {
  const { tree, ignored } = isRepository
    ? await worktree(new Git(root), paths)
    : plainFolder(root, basename(root), paths);
  const config = given ?? (await configFrom(await findConfig(tree)));
  return countingIgnored(await checkTree(tree, withChoices(config, choices), paths), ignored);
}

function countingIgnored(report: Report, ignored: ReadonlySet<string>): Report {
  return { ...report, skipped: { ...report.skipped, ignored: ignored.size } };
}

function readConfigFile(path: string, cwd: string): Promise<Config> {
  const bytes = readFileSync(resolve(cwd, path));
  return configFrom(fileOf({ name: path, path }, { bytes, size: bytes.length }));
}
