import type { Span } from "../common/lines.ts";

/** The span is the destination's. */
export interface Link extends Span {
  destination: string;
  label: string;
}

export interface Heading extends Span {
  level: number;
  text: string;
}

export interface Fence extends Span {
  language: string;
  /** The lines between the markers. */
  content: Span;
}

/** The span is the opening marker's line. */
export type FenceFault = Span & { opening: string } & (
    | { kind: "unclosed"; cutBy: "file" | "container" | "next-fence" }
    | { kind: "nested"; outerLine: number; endsAtLine: number; meantToEndAtLine: number }
  );

/** What the rules need to know of a Markdown file. Every list is in the order of the text. */
export interface MarkdownDocument {
  /** Where the Markdown begins, after any frontmatter. */
  start: number;
  /** Links, images and definitions, but none that are sample text. */
  links: Link[];
  headings: Heading[];
  /** Code blocks as the author meant them, even where a nested fence ends one early. */
  fences: Fence[];
  fenceFaults: FenceFault[];
  /** Inline code, backticks included. */
  codeSpans(): Span[];
  comments: Span[];
  listItems: number;
  /** The fragments that lead somewhere. */
  anchors(): string[];
  hasAnchor(fragment: string): boolean;
}
