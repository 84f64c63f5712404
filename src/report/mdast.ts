import type { BlockContent, Link, Paragraph, PhrasingContent, RootContent, Table } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { printable } from "../common/words.ts";

// Markdown is built as a syntax tree, so that escaping is the serializer's job and never forgotten.

export type Inline = PhrasingContent | string;

const extensions = [gfmToMarkdown({ tablePipeAlign: false })];

export function serialize(children: RootContent[]): string {
  return toMarkdown({ type: "root", children }, { extensions, bullet: "-" });
}

/** Strings are our own sentences, in which someone else's text stands between backticks. */
export function inlines(...parts: Inline[]): PhrasingContent[] {
  return parts.flatMap((part) => {
    if (typeof part !== "string") return part;
    return part.split("`").flatMap((value, index): PhrasingContent[] => {
      // Parsers disagree on whether a backslash can cancel the one that escapes a pipe in a table.
      if (index % 2 === 1) return [{ type: "inlineCode", value: value.replace(/\\(?=\|)/g, "\uFF3C") }];
      return value ? [{ type: "text", value }] : [];
    });
  });
}

export function paragraph(...parts: Inline[]): Paragraph {
  return { type: "paragraph", children: inlines(...parts) };
}

export function strong(...parts: Inline[]): PhrasingContent {
  return { type: "strong", children: inlines(...parts) };
}

export function linked(url: string | undefined, label: string): Inline {
  return url === undefined ? label : ({ type: "link", url, children: inlines(label) } satisfies Link);
}

/** Only for markup of our own. */
export function html(value: string): { type: "html"; value: string } {
  return { type: "html", value };
}

export function bullets(items: readonly Inline[][]): BlockContent {
  return {
    type: "list",
    spread: false,
    children: items.map((item) => ({ type: "listItem", spread: false, children: [paragraph(...item)] })),
  };
}

export function codeBlock(lang: string, lines: readonly string[]): BlockContent {
  return { type: "code", lang, value: lines.map(printable).join("\n") };
}

export function folded(summary: string, ...content: BlockContent[]): BlockContent[] {
  return [html(`<details><summary>${summary}</summary>`), ...content, html("</details>")];
}

export type Column<Row> = readonly [title: string, align: "left" | "right", cell: (row: Row) => Inline | Inline[]];

export function table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Table {
  const cells = [columns.map(([title]) => title), ...rows.map((row) => columns.map(([, , cell]) => cell(row)))];
  return {
    type: "table",
    align: columns.map(([, align]) => align),
    children: cells.map((row) => ({
      type: "tableRow",
      children: row.map((cell) => ({ type: "tableCell", children: inlines(...[cell].flat()) })),
    })),
  };
}
