import { expect, test } from "vitest";
import { checkFiles, flagged, lint, skill, underlined } from "./support/skills.ts";

const GUIDE = { "references/guide.md": "# Guide" };
const withGuide = (body, files = {}) => ({
  body: `${body}\n\nSee [the guide](references/guide.md).`,
  files: { ...GUIDE, ...files },
});

test.for([
  ["prose", "For dates, see references/dates.md.", "references/dates.md"],
  ["emphasis", "- **`references/dates.md`** - examples of dates, to create forms from", "references/dates.md"],
  ["an include", "Load @references/dates.md now.", "references/dates.md"],
  ["a line number", "See `references/dates.md:12`.", "references/dates.md"],
  ["Chinese prose", "详见references/dates.md。", "references/dates.md"],
  ["a misspelt folder", "See `reference/guide.md`.", "reference/guide.md"],
  ["a variable, with arguments", "```sh\npython {baseDir}/scripts/fill.py --all\n```", "{baseDir}/scripts/fill.py"],
])("a missing file is found in %s", async ([, body, path]) => {
  expect((await lint("missing-file", withGuide(body))).map(underlined)).toEqual([path]);
});

test.for([
  ["an example", "Add a file for each form, e.g. `references/tax.md`."],
  ["an output", "Write the summary to `references/summary.md`."],
  ["a list of outputs", "**Fix:** Create the following files:\n\n- `references/summary.md`"],
  ["an option", "Read `references/local.md` (optional)."],
  ["a glob or a hole", "Read `references/*.md`, `references/<form>.md` or `references/{form}.md`."],
  ["the user's project", "Run `scripts/test.sh` in the user's repository, and edit `src/app.ts`."],
  ["a URL", "See https://example.com/references/dates.md."],
  ["a folder tree", "```text\nmy-skill/\n  references/dates.md\n```"],
  ["another skill's file", "See `references/scans.md` in the ocr skill."],
  ["a comment", "<!-- references/old.md -->"],
  ["a link's label", "See [`references/dates.md`](https://example.com)."],
])("%s is no promise", async ([, body]) => {
  expect(await flagged(withGuide(body))).toEqual([]);
});

test("a path may be written from a named skill, the plugin or the repository", async () => {
  const body =
    "As `ocr` says in `references/scans.md`. Run `${CLAUDE_PLUGIN_ROOT}/bin/fill.sh`, then\n\n- `scripts/release.sh`";
  const files = {
    ...skill("plugins/p/skills/forms", { body }),
    ...skill("plugins/q/skills/ocr", { body: "See `references/scans.md`.", files: { "references/scans.md": "" } }),
    "plugins/p/bin/fill.sh": "",
    "scripts/release.sh": "",
  };
  expect((await checkFiles(files, { only: ["references"] })).findings).toEqual([]);
});

test("a routing table's missing row is a warning", async () => {
  const example = {
    body: "| Go | `languages/go.md` |\n|-|-|\n| Python | `languages/python.md` |",
    files: { "languages/python.md": "" },
  };
  expect(await flagged(example)).toEqual(["unresolved-path:6"]);
});

test.for([
  ["a reference that links on", "[a](references/a.md)", { "references/a.md": "Then `b.md`.", "references/b.md": "" }],
  ["a link to its folder", "[all](references/)", { "references/deep/a.md": "" }],
  ["a hole in its folder", "Read `references/styles/<style>.md`.", { "references/styles/plain.md": "" }],
  ["its short name", "| Rule |\n|-|\n| async-parallel |", { "rules/async-parallel.md": "" }],
  ["a path from the repository", "Run `python .claude/skills/pdf-forms/scripts/fill.py`.", { "scripts/fill.py": "" }],
  ["a Windows path", "Run `scripts\\fill.ps1`.", { "scripts/fill.ps1": "" }],
  ["a name with spaces", "Copy `assets/Tax form.pdf`.", { "assets/Tax form.pdf": "" }],
  ["a module run by name", "Run `python -m scripts.fill`.", { "scripts/fill.py": "" }],
  [
    "Python imports",
    "`scripts/a.py`",
    { "scripts/a.py": "from .lib import (\n  b,\n)\nimport c as d", "scripts/lib/b.py": "", "scripts/c.py": "" },
  ],
  [
    "JavaScript imports",
    "`scripts/a.ts`",
    { "scripts/a.ts": 'import b from "./b.js";\nrequire("./lib");', "scripts/b.ts": "", "scripts/lib/index.js": "" },
  ],
  ["a sourced script", "`scripts/a.sh`", { "scripts/a.sh": '. "$(dirname "$0")/lib.sh"', "scripts/lib.sh": "" }],
  ["what a script opens", "`scripts/a.py`", { "scripts/a.py": 'open(ROOT / "assets" / name)', "assets/blank.pdf": "" }],
  [
    "Codex's sidecar",
    "Fill it in.",
    { "agents/openai.yaml": "interface:\n  icon_small: ./assets/icon.svg", "assets/icon.svg": "" },
  ],
])("a file is reached through %s", async ([, body, files]) => {
  expect(await lint("orphan-file", { body, files })).toEqual([]);
});

test("the licence that the frontmatter names is reached", async () => {
  expect(
    await lint("orphan-file", { fields: "license: See assets/TERMS.txt", files: { "assets/TERMS.txt": "" } }),
  ).toEqual([]);
});

test.for([
  [
    "only an orphan cites it",
    "Fill it in.",
    { "references/a.md": "[b](b.md)", "references/b.md": "[a](a.md)" },
    ["a.md", "b.md"],
  ],
  [
    "its name is part of another's",
    "`references/a.md.bak` and `references/data.md`",
    { "references/a.md": "", "references/data.md": "" },
    ["a.md"],
  ],
  [
    "a namesake is the one cited",
    "`references/x/a.md`",
    { "references/x/a.md": "", "references/y/a.md": "" },
    ["y/a.md"],
  ],
  [
    "its whole folder is lost",
    "Fill it in.",
    { "references/x/a.md": "", "references/x/b.md": "", "references/x/c.md": "" },
    ["x/a.md"],
  ],
])("a file is an orphan when %s", async ([, body, files, expected]) => {
  const found = await lint("orphan-file", { body, files });
  expect(found.map(({ file }) => file.replace("skills/pdf-forms/references/", ""))).toEqual(expected);
});

test("a project's own documents are not held against a skill at its root", async () => {
  const files = { ...skill(".", { name: "forms" }), "docs/old.md": "[x](gone.md)", "scripts/release.sh": "" };
  expect((await checkFiles(files)).skills[0].score).toBe(100);
});

test("a plugin's paths are samples in a skill that teaches how to write one", async () => {
  const body = "```sh\nbash ${CLAUDE_PLUGIN_ROOT}/scripts/check.sh\n```";
  expect(await flagged({ folder: "hook-development", body })).toEqual([]);
  expect(await flagged({ body })).toEqual(["unresolved-path:7"]);
});
