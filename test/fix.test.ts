import { chmodSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_CONFIG, withChoices } from "../src/config/config.ts";
import { scopeOf } from "../src/config/scope.ts";
import { planFixes } from "../src/fix/plan.ts";
import { textField } from "../src/frontmatter/frontmatter.ts";
import { readFrontmatter } from "../src/frontmatter/read.ts";
import { defineRule } from "../src/index.ts";
import { exampleManifest } from "../src/rules/example.ts";
import { survey } from "../src/skill/survey.ts";
import { memoryTree } from "../src/tree/memory.ts";
import { cli, cliReport } from "./support/programs.ts";
import { tempFolder } from "./support/repository.ts";
import { skill } from "./support/skills.ts";

const PATH = "skills/a/SKILL.md";

async function fixed(files, choices = {}) {
  const side = survey(memoryTree(files), scopeOf(DEFAULT_CONFIG));
  const plan = await planFixes(side, withChoices(DEFAULT_CONFIG, choices), side.discovery.skills);
  return { ...plan, all: { ...files, ...Object.fromEntries(plan.files.map(({ path, after }) => [path, after])) } };
}

const guide = { "references/guide.md": "# Guide\n\n## Dates\n" };
const USE = "Use when the user has a form.";

const MENDED = [
  [{ description: `Fills forms: tax and visa. ${USE}` }, { description: `"Fills forms: tax and visa. ${USE}"` }],
  [{ description: `Reads C:\\forms: it's "fast". ${USE}` }, { description: `'Reads C:\\forms: it''s "fast". ${USE}'` }],
  [
    { description: `Fills forms: tax\n  and visa. ${USE} # Keep short\n# Owner` },
    { description: `"Fills forms: tax\n  and visa. ${USE}" # Keep short\n# Owner` },
  ],
  [{ description: `${USE} Posts to #finance.` }, { description: `"${USE} Posts to #finance."` }],
  [
    { fields: "license：MIT\nargument-hint: [file] [page]" },
    { fields: 'license: MIT\nargument-hint: "[file] [page]"' },
  ],
  [
    { fields: "argument-hint: [file]\nmetadata:\n  version: 1.10 # next" },
    { fields: 'argument-hint: "[file]"\nmetadata:\n  version: "1.10" # next' },
  ],
  [{ fields: "allowedTools: Read\nuser_invocable: false" }, { fields: "allowed-tools: Read\nuser-invocable: false" }],
  [
    { body: 'See [it](./References/Guide.md#dates "Dates").', files: guide },
    { body: 'See [it](./references/guide.md#dates "Dates").', files: guide },
  ],
  [
    { body: "See [it](guide.md).", files: guide },
    { body: "See [it](references/guide.md).", files: guide },
  ],
  [
    { body: "See [it](references/gide.md).", files: guide },
    { body: "See [it](references/guide.md).", files: guide },
  ],
  [
    { body: "See [it](My%20notes.md).", files: { "my notes.md": "" } },
    { body: "See [it](my%20notes.md).", files: { "my notes.md": "" } },
  ],
  [
    { body: "Read `references/Guide.md` first.\n\nReread `references/Guide.md`.", files: guide },
    { body: "Read `references/guide.md` first.\n\nReread `references/guide.md`.", files: guide },
  ],
  [
    { body: "Write:\n\n```md\nRun:\n```sh\nmake\n```\nDone.\n```" },
    { body: "Write:\n\n````md\nRun:\n```sh\nmake\n```\nDone.\n````" },
  ],
];

test.for(MENDED)("mends %j, with any line ends", async ([before, after]) => {
  for (const end of ["\n", "\r\n"]) {
    const saved = (example) => ({
      ...skill("skills/a", example),
      [PATH]: exampleManifest({ name: "a", ...example }).replaceAll("\n", end),
    });
    expect((await fixed(saved(before))).all).toEqual(saved(after));
  }
});

test.for([
  ["a numbered sibling", { body: "See [two](step2.md).", files: { "step1.md": "" } }],
  ["a file in another skill", { body: "See [it](../b/references/guide.md).", files: guide }],
  ["one of two namesakes", { body: "See [it](guide.md).", files: { ...guide, "assets/guide.md": "" } }],
  ["a file that has its own link", { body: "See [a](form.md) and [b](forms.md).", files: { "forms.md": "" } }],
  ["a field that is indented too far", { description: `${USE}\n  version: 1` }],
  ["quotes that the author began", { description: `"Fills "tax" forms. ${USE}"` }],
  ["a short word near a field", { fields: "books: three" }],
])("leaves %s alone", async ([, example]) => {
  expect((await fixed(skill("skills/a", example))).files).toEqual([]);
});

test("a fix that would bring a finding is declined, and the others are made", async () => {
  const { all, declined } = await fixed(
    skill("skills/a", { fields: "allowedTools: Read", description: `${USE} #${"x".repeat(1024)}` }),
  );
  expect(declined).toMatchObject([
    { finding: { rule: "truncated-value" }, reason: expect.stringContaining("field-too-long") },
  ]);
  expect(all[PATH]).toContain("allowed-tools");
});

test("of two fixes that conflict, neither garbles the text", async () => {
  const rewriting = (id, text) =>
    defineRule({
      id,
      category: "custom",
      severity: "warning",
      summary: "",
      why: "",
      *check({ manifest }) {
        const start = manifest.text.indexOf("colour");
        if (start >= 0) yield { message: "m", help: "h", fix: { edits: [{ start, end: start + 6, text }] } };
      },
    });
  const { all } = await fixed(skill("skills/a", { body: "Pick a colour." }), {
    customRules: [rewriting("one", "color"), rewriting("two", "hue")],
  });
  expect(all[PATH]).toContain("Pick a color.");
});

test("quoting keeps the text, and a second run changes nothing", async () => {
  const word = fc.constantFrom("form", "it's", '"tax"', "a:", "C:\\x", "#1", "表单", "`x`", "[y]");
  await fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 6 }), fc.boolean(), async (words, hasMark) => {
      const description = ["Use when", ...words, "needs: filling"].join(" ");
      const { all } = await fixed({ [PATH]: (hasMark ? "\uFEFF" : "") + exampleManifest({ name: "a", description }) });
      expect(textField(readFrontmatter(all[PATH]), "description")).toBe(description);
      expect((await fixed(all)).files).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

describe("the command", () => {
  const BROKEN = { [PATH]: `\uFEFF${exampleManifest({ name: "b", description: `Fills forms: tax. ${USE}` })}` };
  const text = (root) => readFileSync(join(root, PATH), "utf8");

  test("--dry-run shows a diff and writes nothing", async () => {
    const root = tempFolder(BROKEN);
    expect((await cli(root, "fix", "--dry-run")).stdout).toContain(
      `-description: Fills forms: tax. ${USE}\n+description: "Fills forms: tax. ${USE}"`,
    );
    expect(text(root)).toBe(BROKEN[PATH]);
  });

  test("a rename and new sections need their flags", async () => {
    const root = tempFolder(BROKEN);
    const { mode } = statSync(join(root, PATH));
    expect((await cli(root, "fix")).stdout).toContain("Left name-mismatch at skills/a/SKILL.md:2: it needs --rename");
    await cli(root, "fix", "--rename", "--add-sections");
    expect(await cliReport(root)).toMatchObject({ findings: [], skills: [{ conformance: { level: 1 } }] });
    expect([text(root).match(/^## /gm).length, statSync(join(root, PATH)).mode]).toEqual([5, mode]);
    expect((await cli(root, "fix", "--rename", "--add-sections")).stdout).toBe("Nothing was changed.\n");
  });

  test("a read-only file, or one that is not UTF-8, is left with the reason", async () => {
    const latin = Buffer.from(exampleManifest({ name: "b", description: `Caf\u00E9: menus. ${USE}` }), "latin1");
    const root = tempFolder({ ...BROKEN, "skills/b/SKILL.md": latin });
    chmodSync(join(root, PATH), 0o444);
    expect(await cli(root, "fix")).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/read-only[^]*not UTF-8/),
    });
    expect([text(root), readFileSync(join(root, "skills/b/SKILL.md"))]).toEqual([BROKEN[PATH], latin]);
  });
});
