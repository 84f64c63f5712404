import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export function tempFolder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "skillgate-test-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  write(root, files);
  return root;
}

/** Writes files and symlinks. `null` deletes a path. */
export function write(root: string, files: Record<string, string | Uint8Array | { symlink: string } | null>) {
  for (const [name, file] of Object.entries(files)) {
    const path = join(root, name);
    rmSync(path, { recursive: true, force: true });
    if (file === null) continue;
    mkdirSync(dirname(path), { recursive: true });
    if (typeof file === "object" && "symlink" in file) symlinkSync(file.symlink, path);
    else writeFileSync(path, file);
  }
}

export function repository(files?) {
  const root = tempFolder();
  const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
  const commit = (changed = {}) => {
    write(root, changed);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", "Change");
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--initial-branch=main");
  if (files) commit(files);
  return { root, git, commit };
}
