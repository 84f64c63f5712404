import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { cli, cliReport, PROJECT } from "./support/programs.ts";
import { repository, tempFolder, write } from "./support/repository.ts";
import { changes, skill } from "./support/skills.ts";

const broken = () => tempFolder(skill("a", { body: "[x](gone.md)" }));

test("the fixtures pass and fail as their folders say", async () => {
  expect(await cli(PROJECT, "check", "fixtures/passing", "--strict")).toMatchObject({ status: 0, stderr: "" });
  expect(await cli(PROJECT, "check", "fixtures/failing")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/\nFailed: .*\n$/),
  });
});

test.for([
  ["text", "error[broken-link]"],
  ["json", '"rule": "broken-link"'],
  ["markdown", "### ❌"],
  ["github", "::error file=a/SKILL.md,line=6,col=5,endColumn=12,title=skillgate%3A broken-link::"],
])("--format %s", async ([format, expected]) => {
  expect(await cli(broken(), "check", "--format", format)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(expected),
  });
});

test("flags choose the rules and the gate", async () => {
  const root = tempFolder(skill("a", { body: "Run:\n```" }));
  const runs = [
    [],
    ["--strict"],
    ["--strict", "--skip", "markdown"],
    ["--strict", "--only", "broken-link,size"],
    ["--min-score", "95"],
  ];
  expect(await Promise.all(runs.map(async (flags) => (await cli(root, "check", ...flags)).status))).toEqual([
    0, 1, 0, 0, 1,
  ]);
});

test("--config replaces the repository's file", async () => {
  const root = broken();
  write(root, { "lenient.yml": "fail-on: never" });
  expect((await cli(root, "check", "--config", "lenient.yml")).status).toBe(0);
});

test("--output writes the report, and colour comes only when asked for", async () => {
  const root = broken();
  expect(await cli(root, "check", "--output", "out/report.txt")).toMatchObject({ status: 1, stdout: "" });
  expect(readFileSync(join(root, "out/report.txt"), "utf8")).toMatch(/^error\[broken-link]/);
  expect((await cli(root, "check", "--color")).stdout).toContain("\u001B[31m");
});

test("piped output arrives whole", async () => {
  const root = tempFolder(
    Object.assign({}, ...Array.from({ length: 300 }, (_, n) => skill(`s${n}`, { body: "[x](gone.md)" }))),
  );
  expect((await cliReport(root)).skills).toHaveLength(300);
});

test("--base reviews, and passes where there are no skills", async () => {
  const { root } = repository({ "README.md": "" });
  expect(await cli(root, "check", "--base", "main")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("no skills found"),
  });
  write(root, skill("a"));
  expect(changes(await cliReport(root, "--base", "main"))).toEqual(["added a"]);
});

test.for([
  ["no skills", {}, [], "no skills found"],
  ["only skipped skills", skill("tests/a"), [], "skipped 1 skill such as `tests/a`"],
  ["a missing path", {}, ["nowhere"], "`nowhere` does not exist"],
  ["an unknown ref", {}, ["--base", "nope"], "`nope` is not a branch"],
  ["a ref that looks like a flag", {}, ["--base=--all"], "`--all` is not a branch"],
  ["an unknown rule", skill("a"), ["--only", "broken-lnk"], "did you mean `broken-link`?"],
  ["a bad number", {}, ["--min-score", "high"], "from 0 to 100"],
  ["a bad format", {}, ["--format", "pdf"], "Allowed choices"],
  ["bad configuration", { ".github/skillgate.yml": "\nrule: {}" }, [], ".github/skillgate.yml:2: unknown key"],
])("%s is one line and exit 2", async ([, files, flags, message]) => {
  const { status, stdout, stderr } = await cli(repository(files).root, "check", ...flags);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});

test("a git failure is an error, never an empty review", async () => {
  const { root, git, commit } = repository(skill("a"));
  const blob = git("rev-parse", "HEAD:a/SKILL.md");
  commit(skill("a", { body: "Edited." }));
  write(root, { [`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`]: null });
  expect(await cli(root, "check", "--base", "HEAD~")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(blob),
  });
});

test("explain, --help and --version", async () => {
  expect((await cli(PROJECT, "explain", "broken-link")).stdout).toContain("wastes a turn");
  expect((await cli(PROJECT, "explain")).stdout).toMatch(/^name-format +frontmatter +error/m);
  expect(await cli(PROJECT, "explain", "broken")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("did you mean"),
  });
  expect(await cli(PROJECT, "check", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--base") });
  expect((await cli(PROJECT, "--version")).stdout).toBe(`${manifest.version}\n`);
});
