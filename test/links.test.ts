import { expect, test } from "vitest";
import { checkFiles, flagged, lint, skill, underlined } from "./support/skills.ts";

test.for([
  ["a paragraph", "Intro\nSee [a](gone.md 'Title').", 7],
  ["a nested list", "- One\n  - Two\n    more [a](gone.md)", 8],
  ["a quotation", "> Note\n> see ![a](gone.md)", 7],
  ["a table", "| A | B |\n|-|-|\n| x | y |\n| `[a](gone.md)` | [a](gone.md) |", 9],
  ["a heading", "## See [a](gone.md) ##", 6],
  ["a definition", "See [a][b].\n\n[b]: gone.md", 8],
  ["HTML", 'See <a href="gone.md">a</a>.', 6],
  ["an XML-like tag", "<steps>\nSee [a](gone.md).\n</steps>", 7],
  ["a label with code and a line break", "[`a`\nb](gone.md)", 7],
])("the destination is underlined in %s", async ([, body, line]) => {
  const found = await lint("broken-link", { body });
  expect(found.map(underlined)).toEqual(["gone.md"]);
  expect(found[0].line).toBe(line);
  expect(found[0].excerpt.after).not.toContain("gone.md");
});

test.for([
  ["a fence", "~~~md\n[a](gone.md)\n~~~"],
  ["a code span", "`[a](gone.md)`"],
  ["an indented block", "Text\n\n    [a](gone.md)"],
  ["a comment", "<!--\nOld:\n\n[a](gone.md)\n-->"],
  ["a block that a nested fence ends early", "```md\n```sh\nls\n```\n[a](gone.md)\n```"],
  ["a URL", "[a](https://example.com/gone.md) [b](mailto:a@example.com) <https://example.com>"],
  ["a template hole", "[a]({name}.md) [b](docs/<topic>.md) [c]($FILE)"],
  ["a placeholder", "[a](url) [b](path/to/file.md) [c](adr-NNNN.md)"],
  ["a web site's route", "[a](/pricing) [b](wiki/runbook) [c](/guides/start.md)"],
  ["a footnote or form line", "[^1]: gone.md\n\n[Owner]: [first.last]"],
])("a link in %s is not broken", async ([, body]) => {
  expect(await lint("broken-link", { body })).toEqual([]);
});

test.for([
  ["percent-encoding", "references/my%20notes.md"],
  ["angle brackets", "<references/my notes.md>"],
  ["a query", "references/my%20notes.md?plain=1#L3"],
  ["a folder", "references/"],
  ["an agent's variable", "{baseDir}/references/my%20notes.md"],
  ["the repository's root", "/skills/pdf-forms/references/my%20notes.md"],
])("a link with %s resolves", async ([, destination]) => {
  expect(await flagged({ body: `See [notes](${destination}).`, files: { "references/my notes.md": "Notes" } })).toEqual(
    [],
  );
});

test("a support file may link from the skill's root", async () => {
  const files = { "references/a.md": "[b](references/b.md) [b](b.md)", "references/b.md": "B" };
  expect(await flagged({ body: "[a](references/a.md)", files })).toEqual([]);
});

test("a file at the same path from the repository's root does not mend a link", async () => {
  expect(await flagged({ body: "[a](references/a.md)", files: { "../../references/a.md": "A" } })).toEqual([
    "broken-link:6",
  ]);
});

test("a real name that holds a placeholder's word is still a promise", async () => {
  expect(await flagged({ body: "[a](../price-your-work/SKILL.md)" })).toEqual(["broken-link:6"]);
});

test.for([
  ["References/Forms.md", "references/forms.md"],
  ["reference/forms.md", "references/forms.md"],
  ["references/form.md", "references/forms.md"],
  ["../../Docs/style.md", "../../docs/style.md"],
])("%s is taken for %s", async ([written, meant]) => {
  const files = { "references/forms.md": "", "../../docs/style.md": "" };
  expect(await lint("broken-link", { body: `[a](${written})`, files })).toMatchObject([
    { help: `Did you mean \`${meant}\`?` },
  ]);
});

test("a template's link is broken when the file it means is in the skill", async () => {
  const files = { "templates/issue.md": "[a](../style.md) [b](../docs/adr.md)", "references/style.md": "" };
  expect((await lint("broken-link", { files })).map(underlined)).toEqual(["../style.md"]);
});

test.for([
  ["## `run()` and *more*", "#run-and-more"],
  ["## Same\n\n## Same", "#same-1"],
  ["## 安装 步骤", "#%E5%AE%89%E8%A3%85-%E6%AD%A5%E9%AA%A4"],
  ["## 🏗️ Build", "#-build"],
  ["Setext\n------", "#Setext"],
  ['<a name="old"></a>', "#old"],
])("%s answers to %s", async ([heading, fragment]) => {
  expect(await lint("broken-anchor", { body: `[a](${fragment})\n\n${heading}` })).toEqual([]);
});

test("anchors are checked in files outside the skill", async () => {
  const example = {
    body: "[a](../../docs/style.md#tone) [b](../../docs/style.md#tense)",
    files: { "../../docs/style.md": "## Tone" },
  };
  expect((await lint("broken-anchor", example)).map(underlined)).toEqual(["../../docs/style.md#tense"]);
});

test("a link to a sibling is valid, with a note", async () => {
  const { findings } = await checkFiles(
    { ...skill("skills/a", { body: "See [b](../b/SKILL.md)." }), ...skill("skills/b") },
    { only: ["references"] },
  );
  expect(findings).toMatchObject([{ rule: "link-leaves-skill", severity: "note" }]);
});
