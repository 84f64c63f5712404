import { expect, test } from "vitest";
import { renderMarkdown } from "../src/report/markdown.ts";
import { renderText } from "../src/report/text.ts";
import { checkFiles, skill } from "./support/skills.ts";

const fenced = (...tags) => tags.map((tag) => `\`\`\`${tag}\nx\n\`\`\`\n`).join("\n");

async function referenceMetrics(...texts) {
  const files = Object.fromEntries(texts.map((text, index) => [`references/${index}.md`, text]));
  return (await checkFiles(skill("a", { files }), { perFile: true })).skills[0].metrics;
}

test("content figures, worked by hand", async () => {
  const text =
    "## Setup\n\nYou must never guess. Run the tool.\n\n- **Check** the dates\n- Dates may vary\n\n```c++\nint a; int b;\n```\n";
  expect((await referenceMetrics(text)).references.content).toEqual({
    wordCount: 23,
    codeBlockCount: 1,
    codeBlockRatio: 0.1739,
    codeLanguages: ["c++"],
    sentenceCount: 5,
    imperativeCount: 2,
    imperativeRatio: 0.4,
    informationDensity: 0.287,
    strongMarkers: 2,
    weakMarkers: 1,
    instructionSpecificity: 0.6667,
    sectionCount: 1,
    listItemCount: 2,
  });
});

test("Chinese sentences and directives count", async () => {
  expect(
    (await referenceMetrics("这份表格共有三页。请先核对所有日期。保存一份新的副本。")).references.content,
  ).toMatchObject({ sentenceCount: 3, imperativeCount: 2 });
});

test.for([
  ["a word that only holds a tool's name", "It draws and expresses nothing.", { score: 0, level: "low" }],
  ["a tool", "Uses AWS.", { score: 0.3, level: "medium", multiInterfaceTools: ["aws"] }],
  [
    "auxiliary languages",
    fenced("python", "bash"),
    { score: 0, primaryCategory: "python", mismatchWeights: { shell: 0 } },
  ],
  [
    "three languages and a framework",
    `Docker and Rails.\n\n${fenced("go", "js", "ts", "kotlin")}`,
    { score: 0.7167, level: "high", primaryCategory: "javascript", scopeBreadth: 4 },
  ],
])("contamination from %s", async ([, text, expected]) => {
  expect((await referenceMetrics(text)).references.contamination).toMatchObject(expected);
});

test("references are measured together and singly, and shown in every format", async () => {
  const metrics = await referenceMetrics("One two.", "Three four five.");
  expect([metrics.references, ...metrics.files].map(({ content }) => content.wordCount)).toEqual([5, 2, 3]);

  const report = await checkFiles(skill("a", { files: { "references/b.md": "One two." } }), { perFile: true });
  expect(renderText(report)).toMatch(/references\/b\.md\n +words 2 /);
  expect(renderMarkdown(report)).toContain("| `a` `references/b.md` | 2 |");
});
