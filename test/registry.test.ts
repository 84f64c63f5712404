import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli } from "./support/programs.ts";
import { tempFolder, write } from "./support/repository.ts";
import { skill } from "./support/skills.ts";

const FILES = {
  ...skill("skills/a", {
    fields: "version: 1.10",
    body: "# A\n\nCopy assets/café.txt.",
    files: { "assets/café.txt": "one\ntwo\n" },
  }),
  ...skill("skills/b"),
};
const read = (root, path) => readFileSync(join(root, path), "utf8");
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

async function locked(files) {
  const root = tempFolder(files);
  await cli(root, "lock");
  return root;
}

describe("lock", () => {
  test("pins name@version and both hashes, which sha256sum can confirm", async () => {
    const { skills } = JSON.parse(read(await locked(FILES), "skill.lock"));
    const manifest = sha256(FILES["skills/a/SKILL.md"]);
    expect(skills).toMatchObject([
      {
        id: "a@1.10",
        sha256: { manifest, skill: sha256(`${manifest}  SKILL.md\n${sha256("one\ntwo\n")}  assets/café.txt\n`) },
      },
      { id: "b@0.0.0" },
    ]);
  });

  test("is the same with Windows' line ends and macOS's names and litter", async () => {
    const other = Object.fromEntries(
      Object.entries(FILES).map(([path, text]) => [path.normalize("NFD"), text.replaceAll("\n", "\r\n")]),
    );
    expect(read(await locked({ ...other, "skills/a/.DS_Store": "x" }), "skill.lock")).toBe(
      read(await locked(FILES), "skill.lock"),
    );
  });

  test.for([
    [{}, 0, "2 skills as pinned"],
    [{ "skills/a/assets/café.txt": "three" }, 1, "`skills/a` has other files"],
    [skill("skills/b", { fields: "version: 2.0.0" }), 1, "is `b@2.0.0`, but `b@0.0.0` is pinned"],
    [{ "skills/b": null }, 1, "is pinned, but gone"],
    [skill("skills/c"), 1, "is not pinned"],
    [{ "skill.lock": null }, 2, "run `skillgate lock`"],
    [{ "skill.lock": "{\n<<<<<<<" }, 2, "skill.lock:2: invalid JSON"],
  ])("--verify after %j", async ([changed, status, words]) => {
    const root = await locked(FILES);
    write(root, changed);
    const result = await cli(root, "lock", "--verify");
    expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringContaining(words)]);
  });

  test("covers the end of a file that is too large to check, and keeps other skills' pins", async () => {
    const big = (last) => ({ "skills/b/assets/big.bin": Buffer.alloc(9 << 20).fill(last, 9_000_000) });
    const root = await locked({ ...FILES, ...big(1) });
    write(root, big(2));
    expect((await cli(root, "lock", "--verify")).status).toBe(1);
    await cli(root, "lock", "skills/b");
    expect((await cli(root, "lock", "--verify")).stdout).toContain("2 skills as pinned");
  });
});

test("catalog writes each skill's record and badges, with no skill's text in a badge", async () => {
  const results = JSON.stringify({ judge: "some-model", results: [{ skill: "b", overall: 4.5, hash: "old" }] });
  const root = tempFolder({
    ...FILES,
    "skills/b/evals/results.json": results,
    ...skill("skills/c", { name: "<script>" }),
  });
  await cli(root, "catalog", "--out", "site");
  const { level, skills } = JSON.parse(read(root, "site/catalog.json"));
  expect([level, ...skills.slice(0, 2)]).toMatchObject([
    0,
    {
      raw: FILES["skills/a/SKILL.md"],
      frontmatter: { name: "a" },
      level: 1,
      score: 100,
      sha256: { manifest: sha256(FILES["skills/a/SKILL.md"]) },
      eval: null,
    },
    { eval: { score: 4.5, harness: "some-model", current: false } },
  ]);
  expect(read(root, `site/${skills[0].badges.score}`)).toContain("100 A");
  expect(read(root, `site/${skills[2].badges.level}`) + read(root, "site/level.svg")).not.toContain("script");
});
