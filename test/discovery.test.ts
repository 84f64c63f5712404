import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkTree } from "../src/check/check.ts";
import { DEFAULT_CONFIG } from "../src/config/config.ts";
import { check } from "../src/index.ts";
import { exampleManifest } from "../src/rules/example.ts";
import { commitTree } from "../src/sources/commit.ts";
import { folderTree } from "../src/sources/folder.ts";
import { Git } from "../src/sources/git.ts";
import { repository, tempFolder, write } from "./support/repository.ts";
import { checkFiles, skill } from "./support/skills.ts";

const skills = (...paths) => Object.assign({}, ...paths.map((path) => skill(path)));
const paths = (report) => report.skills.map(({ path }) => path);
const errors = (report) => report.findings.filter(({ severity }) => severity === "error");

test("skills are found in every layout", async () => {
  const layouts = [
    ".claude/skills/a",
    "b",
    "plugins/p/skills/c",
    "skills/.curated/d",
    "skills/cloud/e",
    "skills/cloud/e/f",
  ];
  expect(paths(await checkFiles({ ...skills(...layouts), "SKILL.md": exampleManifest() }))).toEqual([".", ...layouts]);
});

test("a file belongs to its nearest skill", async () => {
  const report = await checkFiles({ ...skill("a"), ...skill("a/b", { files: { "notes.md": "[x](gone.md)" } }) });
  expect(errors(report)).toMatchObject([{ skill: "a/b", file: "a/b/notes.md" }]);
});

test("skills in test folders are skipped and counted, but never where an agent would load the skill", async () => {
  const skipped = ["fixtures/a", "node_modules/p/skills/b", "skills/kept/tests/c", "src/testdata/skills/d"];
  const kept = [
    ".claude/skills/tests/e",
    "skills/kept",
    "skills/test/f",
    "test/.agents/skills/g",
    "tools/fixtures",
    "tools/fixtures/h",
  ];
  const report = await checkFiles(skills(...skipped, ...kept));
  expect(paths(report)).toEqual(kept);
  expect(report.skipped.skills).toEqual(skipped);
});

test("a test folder's files are still checked as part of the skill around them", async () => {
  const { skills: found } = await checkFiles(skills("skills/a", "skills/a/tests/b"));
  expect(found[0].tokens.files.map(({ file }) => file)).toEqual(["SKILL.md", "tests/b/SKILL.md"]);
});

test("a path that is named is never skipped", async () => {
  const files = skills("fixtures/a", "vendor/b", "skills/c");
  expect(paths(await checkFiles(files, { exclude: ["vendor"] }, ["fixtures", "vendor/b/SKILL.md"]))).toEqual([
    "fixtures/a",
    "vendor/b",
  ]);
});

test("globs include and exclude skills", async () => {
  const files = skills("skills/a", "skills/draft-b", "other/c", "fixtures/good/d", "fixtures/e");
  const report = await checkFiles(files, { include: ["./skills/", "fixtures/good/*"], exclude: ["**/draft-*"] });
  expect(paths(report)).toEqual(["fixtures/good/d", "skills/a"]);
});

test.for([
  ["its folder", { ".claude/skills/a": { symlink: "../../skills/a" } }],
  ["its collection", { ".agents/skills": { symlink: "../skills" } }],
  ["its SKILL.md", { "bundle/skills/a/SKILL.md": { symlink: "../../../skills/a/SKILL.md" } }],
])("a symlink to %s is that one skill", async ([, links]) => {
  const report = await checkFiles({ ...skill("skills/a"), ...links });
  expect(paths(report)).toEqual(["skills/a"]);
  expect(errors(report)).toEqual([]);
});

test("a symlink from an agent's folder brings a skill out of a test folder", async () => {
  expect(paths(await checkFiles({ ...skill("tests/a"), ".claude/skills/a": { symlink: "../../tests/a" } }))).toEqual([
    "tests/a",
  ]);
});

test("a dangling or circular symlink in place of a skill is an error, and one elsewhere is not", async () => {
  const links = {
    ".claude/skills/gone": { symlink: "../../gone" },
    "skills/loop": { symlink: "loop" },
    "bin/tool": { symlink: "gone" },
  };
  expect(errors(await checkFiles({ ...skill("skills/a"), ...links })).map(({ file }) => file)).toEqual([
    ".claude/skills/gone",
    "skills/loop",
  ]);
});

test("a symlinked folder's files are the skill's, and are reported where they are stored", async () => {
  const files = {
    ...skill("skills/a", { files: { references: { symlink: "../../common" }, up: { symlink: ".." } } }),
    "common/b.md": "[x](gone.md)",
  };
  expect(errors(await checkFiles(files))).toMatchObject([{ skill: "skills/a", file: "common/b.md" }]);
});

test("nothing is read through a symlink that leaves the repository", async () => {
  const outside = tempFolder({ "SKILL.md": "PRIVATE [x](gone.md)" });
  const { root } = repository({
    "skills/a/SKILL.md": { symlink: join(outside, "SKILL.md") },
    "skills/b": { symlink: outside },
    ...skill("skills/c", { body: "[x](out/SKILL.md#x)", files: { out: { symlink: outside } } }),
  });
  const report = await check({ cwd: root });
  expect(errors(report).map(({ file }) => file)).toEqual(["skills/a/SKILL.md", "skills/b", "skills/c/out"]);
  expect(JSON.stringify(report)).not.toContain("PRIVATE");
  await expect(check({ cwd: root, paths: ["skills/b"] })).rejects.toThrow("leads out of the repository");
});

test("untracked ignored files are skipped and counted; tracked ones and an agent's are not", async () => {
  const { root, git } = repository({ ".gitignore": "build/\n.claude/\n*.local.md\n", ...skill("skills/a") });
  write(root, {
    ...skills("build/b", "node_modules/c", ".claude/skills/d", "drafts/e"),
    "skills/a/x.local.md": "[x](gone.md)",
  });
  write(root, { "skills/a/node_modules/y.local.md": "[y](gone.md)" });
  git("add", "--force", "skills/a/node_modules/y.local.md");

  const report = await check({ cwd: root });
  expect(paths(report)).toEqual([".claude/skills/d", "drafts/e", "skills/a"]);
  expect(errors(report)).toMatchObject([{ file: "skills/a/node_modules/y.local.md" }]);
  expect(report.skipped.ignored).toBe(3);
  expect(paths(await check({ cwd: root, paths: ["build"] }))).toEqual(["build/b"]);
});

test("paths are from the repository's root, or outside one from the working directory", async () => {
  const { root } = repository(skill("skills/a"));
  expect(paths(await check({ cwd: join(root, "skills/a") }))).toEqual(["skills/a"]);
  const plain = tempFolder({ ...skill("one/a", { name: "b" }), "two/.keep": "" });
  const report = await check({ cwd: join(plain, "two"), paths: ["../one/a"] });
  expect(errors(report)).toMatchObject([{ rule: "name-mismatch", skill: "../one/a", file: "../one/a/SKILL.md" }]);
});

test.skipIf(process.platform === "win32")("a pipe is never opened", async () => {
  const root = tempFolder({ "a/notes.txt": "", ...skill("b") });
  execFileSync("mkfifo", [join(root, "a/SKILL.md")]);
  expect((await check({ cwd: root })).skills.map(({ score }) => score)).toEqual([0, 100]);
});

test("every source gives the same report", async () => {
  const files = {
    ...skill("skills/größe", {
      body: "[a](<-a b.md#x>) [b](Big.bin)",
      files: { "-a b.md": "# A\r\n```", "big.bin": new Uint8Array(9 * 2 ** 20) },
    }),
    ...skill("skills/linked", { files: { "shared.md": { symlink: "../../docs/shared.md" }, "empty.md": "" } }),
    "docs/shared.md": `${"Padding.\n".repeat(20_000)}[x](gone.md)`,
    ".claude/skills/gone": { symlink: "../gone" },
  };
  const { root } = repository(files);
  const expected = await checkFiles(files);
  expect(errors(expected)).toHaveLength(3);
  expect(await checkTree(folderTree(root), DEFAULT_CONFIG)).toEqual(expected);
  expect(await checkTree(await commitTree(new Git(root), "HEAD"), DEFAULT_CONFIG)).toEqual(expected);
});

test("a link into a submodule is not judged", async () => {
  const { root, git } = repository({
    ".gitmodules": "",
    ...skill("skills/a", { body: "[x](../../vendor/lib/README.md)" }),
  });
  git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},vendor/lib`);
  git("commit", "--message", "Add a submodule");
  git("checkout", "--", ".");
  expect(errors(await check({ cwd: root }))).toEqual([]);
  expect(errors(await checkTree(await commitTree(new Git(root), "HEAD"), DEFAULT_CONFIG))).toEqual([]);
});
