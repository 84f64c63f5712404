import type { Env, Token } from "markdown-it";
import { lastAtOrBefore, lazy } from "../common/collections.ts";
import { Lines, type Span, spanAt } from "../common/lines.ts";
import { anchorsOf, foldAnchor } from "./anchors.ts";
import type { Heading, Link, MarkdownDocument } from "./document.ts";
import { readFences } from "./fences.ts";
import { destinationEnd, parseBlocks, parseInline, positionOf } from "./parser.ts";

const HTML_DESTINATION = /^<(?:a|img)\s(?:[^>]*\s)?(?:href|src)=["']([^"']*)/di;
const HTML_LINK = /<[ai]/i;

/** A paragraph, heading or table cell, and where it starts. */
interface Run {
  content: string;
  line: number;
  column: number;
  mayHoldLink: boolean;
  inlines?: Inlines;
}

/** Reads the Markdown that starts at offset `from`, which is the start of a line. */
export function readMarkdown(text: string, lines: Lines, from = 0): MarkdownDocument {
  const env: Env = {};
  const firstLine = lines.indexAt(from);
  const blocks = parseBlocks(text.slice(from), env);
  const { fences, fenceFaults } = readFences(
    blocks.filter(({ type }) => type === "fence"),
    lines,
    firstLine,
  );

  const runs: Run[] = [];
  const definitions: Link[] = [];
  const headings: Heading[] = [];
  let listItems = 0;
  let line = firstLine;
  let column = 0;

  let opener: Token | undefined;

  for (const block of blocks) {
    // Table cells have no line of their own, and take their row's.
    if (block.map) {
      line = firstLine + block.map[0];
      column = 0;
    }
    if (block.type === "heading_open") opener = block;
    if (block.type === "list_item_open") listItems++;
    if (block.type === "reference_definition") definitions.push(...definitionAt(block, env, text, lines.span(line)));
    if (block.type !== "inline") continue;

    const { content } = block;
    if (opener) headings.push({ ...lines.span(line), level: Number(opener.tag[1]), text: plainText(content, env) });
    opener = undefined;
    const mayHoldLink = content.includes("](") || (content.includes("<") && HTML_LINK.test(content));
    if (!mayHoldLink && !content.includes("`")) continue;
    const at = Math.max(column, lines.text(line).indexOf(content, column));
    runs.push({ content, line, column: at, mayHoldLink });
    column = at + content.length;
  }

  // Parsing inline markup is half the work, so it is done only where there can be something to find.
  const inlinesOf = (run: Run) =>
    (run.inlines ??= inlinesIn(parseInline(run.content, env), run.content, locate(run, lines)));
  const isFenced = ({ start }: Span) => spanAt(fences, start) !== undefined;
  const codeSpans = lazy(() => runs.flatMap((run) => inlinesOf(run).codeSpans).filter((span) => !isFenced(span)));
  const comments = commentsIn(text, from, (start) => {
    // Only the run that a comment starts in can make it code.
    const run = runs[lastAtOrBefore(runs, start, (each) => lines.span(each.line).start + each.column)];
    return Boolean(spanAt(fences, start) ?? (run && spanAt(inlinesOf(run).codeSpans, start)));
  });
  const isLive = (span: Span) => !isFenced(span) && !spanAt(comments, span.start);
  const links = runs.filter(({ mayHoldLink }) => mayHoldLink).flatMap((run) => inlinesOf(run).links);
  const anchors = lazy(() =>
    anchorsOf(
      headings.map((heading) => heading.text),
      text,
    ),
  );
  return {
    start: from,
    links: [...links, ...definitions].filter(isLive).toSorted((a, b) => a.start - b.start),
    headings: headings.filter(isLive),
    fences,
    fenceFaults,
    codeSpans,
    comments,
    listItems,
    anchors: lazy(() => [...anchors()].filter(Boolean)),
    hasAnchor: (fragment) => anchors().has(foldAnchor(fragment)),
  };
}

interface Inlines {
  links: Link[];
  codeSpans: Span[];
}

function inlinesIn(tokens: readonly Token[], content: string, offsetOf: (at: number) => number): Inlines {
  const found: Inlines = { links: [], codeSpans: [] };
  const inFile = (start: number, end: number): Span => ({ start: offsetOf(start), end: offsetOf(end) });
  for (const token of tokens) {
    const position = positionOf(token);
    if (!position) continue;
    const { from } = position;

    if (token.type === "code_inline") {
      const close = content.indexOf(token.markup, from + token.markup.length + token.content.length);
      found.codeSpans.push(inFile(from, close + token.markup.length));
    } else if (token.type === "html_inline") {
      const [start, end] = HTML_DESTINATION.exec(token.content)?.indices?.[1] ?? [];
      if (start === undefined || end === undefined) continue;
      found.links.push({
        ...inFile(from + start, from + end),
        destination: token.content.slice(start, end),
        label: "",
      });
    } else if (!token.meta && token.markup !== "autolink") {
      // A link that has `meta` uses a definition, and is judged there.
      const isImage = token.type === "image";
      const labelEnd = isImage ? from + "![".length + token.content.length : position.labelEnd;
      let start = labelEnd + "](".length;
      while (/\s/.test(content.charAt(start))) start++;
      found.links.push({
        ...inFile(start, destinationEnd(content, start)),
        destination: String(token.attrGet(isImage ? "src" : "href")),
        label: isImage ? token.content : content.slice(from, labelEnd),
      });
    }
  }
  return found;
}

/** Maps offsets in a block's text, which lacks indents and list markers, to offsets in the file. */
function locate({ content, line: firstLine, column }: Run, lines: Lines): (at: number) => number {
  if (!content.includes("\n")) {
    const start = lines.span(firstLine).start + column;
    return (at) => start + at;
  }
  const own = new Lines(content);
  const shifts: number[] = [];
  return (at) => {
    const index = own.indexAt(at);
    const shift = (shifts[index] ??= shiftOf(own.text(index), lines.text(firstLine + index)));
    return lines.span(firstLine + index).start + Math.max(0, at - own.span(index).start + shift);
  };
}

function shiftOf(part: string, line: string): number {
  return line.trimEnd().length - part.trimEnd().length;
}

function definitionAt(block: Token, env: Env, text: string, line: Span): Link[] {
  const label = String(block.meta?.label);
  const destination = env.references?.[label]?.href;
  // Footnotes, and form lines such as "[Owner]: [name]", look like definitions to the parser.
  if (destination === undefined || label.startsWith("^") || !/^[^[]*[./#]/.test(destination)) return [];
  const written = text.slice(line.start, line.end);
  const column = written.indexOf(destination, written.indexOf("]:"));
  const span = column < 0 ? line : { start: line.start + column, end: line.start + column + destination.length };
  return [{ ...span, destination, label }];
}

function plainText(content: string, env: Env): string {
  if (!/[*_`[<&\\]/.test(content)) return content;
  return parseInline(content, env)
    .filter(({ type }) => type === "text" || type === "text_special" || type === "code_inline")
    .map((token) => token.content)
    .join("");
}

function commentsIn(text: string, from: number, isCode: (offset: number) => boolean): Span[] {
  const comments: Span[] = [];
  for (let start = text.indexOf("<!--", from); start >= 0;) {
    let end = start + "<!--".length;
    if (!isCode(start)) {
      const close = text.indexOf("-->", start + "<!".length);
      if (close < 0) break;
      end = close + "-->".length;
      comments.push({ start, end });
    }
    start = text.indexOf("<!--", end);
  }
  return comments;
}
