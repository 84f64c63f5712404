import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

const IDENTITY = ["-c", "user.name=skillgate", "-c", "user.email=skillgate@example.com"];

export function git(cwd: string, ...args: string[]): string {
  return execFileSync("git", [...IDENTITY, ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: Infinity,
  }).trim();
}

export function commitAll(repository: string): string {
  git(repository, "add", "--all");
  git(repository, "commit", "--message", "Edit skills");
  return git(repository, "rev-parse", "HEAD");
}

export function node(
  args: string[],
  cwd: string,
  env: NodeJS.ProcessEnv = {},
): { status: number | null; stdout: string; stderr: string } {
  return spawnSync(process.execPath, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

const scratch = mkdtempSync(join(tmpdir(), "skillgate-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A folder that is deleted when the script ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratch, "work-"));
}
