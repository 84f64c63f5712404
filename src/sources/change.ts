import { SkillgateError } from "../common/errors.ts";
import { code } from "../common/words.ts";
import type { Commits, ProposedChange } from "../review/review.ts";
import type { Tree } from "../tree/tree.ts";
import { commitTree } from "./commit.ts";
import type { Git } from "./git.ts";

const NAMES_ONLY = ["-z", "--name-only", "--no-renames", "--no-ext-diff"];

export async function changeBetween(git: Git, commits: Commits): Promise<ProposedChange> {
  const [{ base, target }, head, changedFiles] = await Promise.all([
    baseAndTarget(git, commits),
    commitTree(git, commits.head),
    git.records("diff-tree", "-r", ...NAMES_ONLY, commits.base, commits.head),
  ]);
  return { base, target, head, changedFiles, commits: { base: commits.base, head: commits.head } };
}

/** What the working tree would propose to `ref`: all that differs from their merge base, committed or not. */
export async function changeSince(git: Git, ref: string, head: Tree): Promise<ProposedChange> {
  const target = await git.commit(ref);
  if (!target) throw new SkillgateError(`${code(ref)} is not a branch, tag or commit in this clone`);
  const base = await git.query("merge-base", target, "HEAD");
  if (!base)
    throw new SkillgateError(
      `HEAD shares no history with ${code(ref)}; in a shallow clone, run ${code("git fetch --unshallow")}`,
    );

  const [trees, edited, untracked] = await Promise.all([
    baseAndTarget(git, { base, target }),
    git.records("diff", ...NAMES_ONLY, "--ignore-submodules=dirty", base, "--"),
    git.records("ls-files", "-z", "--others", "--exclude-standard", "--exclude=node_modules"),
  ]);
  return { ...trees, head, changedFiles: [...edited, ...untracked], commits: { base } };
}

async function baseAndTarget(git: Git, commits: Omit<Commits, "head">): Promise<Record<"base" | "target", Tree>> {
  const reading = commitTree(git, commits.base);
  const [base, target] = await Promise.all([
    reading,
    commits.target === commits.base ? reading : commitTree(git, commits.target),
  ]);
  return { base, target };
}
