import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, scratchFolder } from "./shell.ts";

/** A repository of two skills, with a commit on top of main that mends one and breaks the other. */
export function sampleChange(): { repository: string; base: string; head: string } {
  const repository = scratchFolder();
  const edit = (skill: string, from: string, to: string) => {
    const path = join(repository, "skills", skill, "SKILL.md");
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  git(repository, "init", "--initial-branch=main");
  cpSync("fixtures/passing", join(repository, "skills"), { recursive: true });
  edit("changelog", "a release.", "a release for the #news channel.");
  const base = commitAll(repository);

  git(repository, "checkout", "--detach");
  edit("changelog", " for the #news channel", "");
  edit("pdf-forms", "4. Save", "4. Tick boxes as `references/tick-boxes.md` explains.\n5. Save");
  return { repository, base, head: commitAll(repository) };
}
