// Renders the job summary of a sample pull request as GitHub would, for the README. Needs cmark-gfm and chromium.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { pullRequestEnv } from "./pull-request.ts";
import { DIST, git, node, scratchFolder } from "./shell.ts";

const scratch = scratchFolder();
const repository = scratchFolder();
git(repository, "init", "--initial-branch=main");
cpSync("fixtures/passing", join(repository, "skills"), { recursive: true });

edit("changelog", "a release.", "a release for the #news channel.");
const base = commit();
git(repository, "update-ref", "refs/remotes/origin/main", base);
edit("changelog", " for the #news channel", "");
edit("pdf-forms", "4. Save", "4. Tick boxes as `references/tick-boxes.md` explains.\n5. Save");
node([join(DIST, "action.js")], repository, {
  ...pullRequestEnv(scratch, repository, base, commit(), "main"),
  GITHUB_REPOSITORY: "example/skills",
  GITHUB_ACTION_REPOSITORY: "example/skillgate",
  GITHUB_ACTION_REF: "main",
});

const html = execFileSync("cmark-gfm", ["--unsafe", "--extension", "table", join(scratch, "summary.md")], {
  encoding: "utf8",
});
const style = readFileSync("node_modules/github-markdown-css/github-markdown-light.css", "utf8");
writeFileSync(
  join(scratch, "page.html"),
  `<meta charset="utf-8"><style>${style}</style><body class="markdown-body" style="margin:24px">${html}`,
);
execFileSync("chromium", [
  "--headless",
  "--disable-gpu",
  "--disable-background-networking",
  "--disable-component-update",
  "--no-first-run",
  "--hide-scrollbars",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  `--user-data-dir=${join(scratch, "profile")}`,
  "--window-size=900,545",
  `--screenshot=${resolve("docs/summary.png")}`,
  pathToFileURL(join(scratch, "page.html")).href,
]);

function edit(skill: string, from: string, to: string): void {
  const path = join(repository, "skills", skill, "SKILL.md");
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
}

function commit(): string {
  git(repository, "add", "--all");
  git(repository, "commit", "--message", "Edit skills");
  return git(repository, "rev-parse", "HEAD");
}
