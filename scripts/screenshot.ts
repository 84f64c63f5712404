// Draws the README's picture: the app's comment on a sample pull request. Needs cmark-gfm and chromium.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "./shell.ts";

const scratch = scratchFolder();
const comment = execFileSync("npm", ["run", "--silent", "demo"]);
const html = execFileSync("cmark-gfm", ["--unsafe", "--extension", "table"], { input: comment, encoding: "utf8" });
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
  `--screenshot=${resolve("docs/comment.png")}`,
  pathToFileURL(join(scratch, "page.html")).href,
]);
