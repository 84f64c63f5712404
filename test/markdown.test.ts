import * as fc from "fast-check";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { expect, test } from "vitest";
import { Lines } from "../src/common/lines.ts";
import { readMarkdown } from "../src/markdown/read.ts";
import { checkFiles, flagged, skill } from "./support/skills.ts";

const read = (text) => readMarkdown(text, new Lines(text));
const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];

const inline = fc
  .array(
    fc.constantFrom(
      "word",
      "*em*",
      "`[c](code.md)`",
      "[a](a.md)",
      "[b](b/c.md#d 'T')",
      "![i](i.png)",
      "\\[e](no.md)",
      "中文",
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((parts) => parts.join(" "));
const block = fc.oneof(
  inline,
  inline.map((text) => `## ${text}`),
  fc.tuple(inline, inline).map(([a, b]) => `- ${a}\n  ${b}`),
  fc.tuple(inline, inline).map(([a, b]) => `> ${a}\n> ${b}`),
  fc.tuple(inline, inline).map(([a, b]) => `| A | B |\n| - | - |\n| ${a} | ${b} |`),
  inline.map((text) => `\`\`\`sh\n${text}\n\`\`\``),
);
const document = fc.array(block, { maxLength: 6 }).map((blocks) => blocks.join("\n\n"));

test("the reader finds the links that remark finds, where remark finds them", () => {
  fc.assert(
    fc.property(document, (text) => {
      const expected = descendants(remark().use(remarkGfm).parse(text)).filter(
        ({ type }) => type === "link" || type === "image",
      );
      const { links } = read(text);
      expect(links.map(({ start, end }) => text.slice(start, end))).toEqual(expected.map(({ url }) => url));
      expect(links.map(({ start }) => start)).toEqual(
        expected.map(({ position }) => text.indexOf("](", position.start.offset) + 2),
      );
    }),
  );
});

test("CRLF changes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(document, async (body) => {
      const files = skill("skills/a", { body });
      const saved = { "skills/a/SKILL.md": String(files["skills/a/SKILL.md"]).replaceAll("\n", "\r\n") };
      expect(await checkFiles(saved)).toEqual(await checkFiles(files));
    }),
    { numRuns: 40 },
  );
});

test("any text gives findings that lie inside the file", async () => {
  const noise = fc.array(
    fc.constantFrom(...'---|\n|\n\n|name: a|: |[|](|)|a.md|`|```|~~~|> |- |\t|<!--|-->|#|"|*|&|😀| '.split("|")),
    { maxLength: 40 },
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom("", "---\n"), noise, async (start, parts) => {
      const text = start + parts.join("");
      const lines = text.split("\n");
      for (const { line, endColumn = 1 } of (await checkFiles({ "a/SKILL.md": text })).findings) {
        expect(endColumn).toBeLessThanOrEqual(lines[line - 1].length + 1);
      }
    }),
    { numRuns: 500 },
  );
});

test.for([
  ["never closed", "Run:\n\n```sh\nls", ["unclosed-fence:8"]],
  ["closed by a shorter marker", "````sh\nls\n```", ["unclosed-fence:6"]],
  ["left open before the next", "```sh\nls\n\nThen:\n\n```py\npass\n```", ["unclosed-fence:6"]],
  ["ended early", "```md\n# Reply\n```sh\nls\n```\nThanks\n```", ["nested-fence:8", "unclosed-fence:12"]],
  ["ended early, with a block after it", "```md\n```sh\nls\n```\n```\n\n```sh\nls\n```", ["nested-fence:7"]],
  ["dedented out of its list item", "1. Run:\n   ```sh\nls\n   ```\n\n```sh\nls\n```", ["unclosed-fence:7"]],
  ["inside a longer one", "````md\n```sh\nls\n```\n````", []],
  ["inside tildes", "~~~md\n```sh\nls\n```\n~~~", []],
  ["in a quotation", "> ```sh\n> ls\n> ```", []],
  ["empty", "```\n```", []],
])("a fence that is %s", async ([, body, expected]) => {
  expect((await flagged({ body })).filter((finding) => finding.includes("fence"))).toEqual(expected);
});

test.for([
  ["nested brackets", "[".repeat(200_000)],
  ["nested quotations", ">".repeat(200_000)],
  ["one long word", "a".repeat(1_000_000)],
  ["unclosed comments", "<!--".repeat(100_000)],
  ["dead anchors", Array.from({ length: 10_000 }, (_, n) => `## h${n}\n[a](#x${n}y)`).join("\n")],
  ["invisible characters", "a\u200B".repeat(100_000)],
])("a body of %s is checked, and so is its neighbour", async ([, body]) => {
  const { skills } = await checkFiles({ ...skill("a", { body }), ...skill("b") });
  expect(skills).toMatchObject([
    { deductions: expect.arrayContaining([expect.objectContaining({ rule: "body-budget" })]) },
    { score: 100 },
  ]);
});
