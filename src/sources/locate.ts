import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { groupBy } from "../common/collections.ts";
import { SkillgateError } from "../common/errors.ts";
import { isWithin } from "../common/paths.ts";
import { code } from "../common/words.ts";
import { toPosix } from "./folder.ts";
import { findRepository } from "./worktree.ts";

/** A boundary that nothing is read beyond, and the paths to check in it. */
export interface Location {
  root: string;
  isRepository: boolean;
  paths: string[];
}

/** Groups paths by their repository. Outside one, the root is the working directory, or the path if that lies elsewhere. */
export function locate(paths: readonly string[], cwd: string): Location[] {
  const located = paths.map((path) => {
    const real = realPath(resolve(cwd, path), path, cwd);
    const folder = statSync(real).isDirectory() ? real : dirname(real);
    const repository = findRepository(folder);
    const root = repository ?? (holds(cwd, folder) ? cwd : folder);
    return { root, isRepository: repository !== undefined, path: toPosix(relative(root, real)) };
  });
  return Array.from(
    groupBy(located, ({ root }) => root),
    ([root, group]) => ({
      root,
      isRepository: group.some(({ isRepository }) => isRepository),
      paths: group.map(({ path }) => path),
    }),
  );
}

function realPath(absolute: string, given: string, cwd: string): string {
  if (!existsSync(absolute)) throw new SkillgateError(`${code(given)} does not exist`);
  const real = realpathSync.native(absolute);
  const repository = findRepository(cwd);
  // A shell glob or a hook can name a symlink that a pull request planted.
  if (repository && holds(repository, absolute) && !holds(repository, real)) {
    throw new SkillgateError(`${code(given)} is a symlink that leads out of the repository`);
  }
  return real;
}

function holds(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return !isAbsolute(route) && !isWithin(toPosix(route), "..");
}
