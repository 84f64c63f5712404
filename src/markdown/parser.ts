import MarkdownIt, { type Env, type Token } from "markdown-it";

/** Where in its block's text a token was met. markdown-it records positions for blocks only. */
interface Position {
  from: number;
  /** For a link, the end of its label. */
  labelEnd: number;
}

// Agents read Markdown inside XML-like tags as Markdown, so those do not start an opaque block.
const markdownIt = new MarkdownIt({ html: true }).disable(["html_block", "strikethrough"]);
markdownIt.normalizeLink = (destination) => destination;
markdownIt.validateLink = () => true;

const positions = new Map<Token, Position>();
const POSITIONED = new Set(["link_open", "image", "code_inline", "html_inline"]);

markdownIt.inline.State = class extends markdownIt.inline.State {
  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    const token = super.push(type, tag, nesting);
    if (POSITIONED.has(type)) positions.set(token, { from: this.pos, labelEnd: this.posMax });
    return token;
  }
};

/** All that is read. The rest are two thirds of the tokens, so they share one that is thrown away. */
const KEPT = new Set(["inline", "heading_open", "fence", "list_item_open", "tr_open", "reference_definition"]);
const discarded = new markdownIt.block.State("", markdownIt, {}, []).push("discarded", "", 0);

markdownIt.block.State = class extends markdownIt.block.State {
  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    if (KEPT.has(type)) return super.push(type, tag, nesting);
    this.level += nesting;
    return discarded;
  }
};

export function parseBlocks(text: string, env: Env): Token[] {
  const tokens: Token[] = [];
  markdownIt.block.parse(text, markdownIt, env, tokens);
  return tokens;
}

export function parseInline(text: string, env: Env): Token[] {
  const tokens: Token[] = [];
  positions.clear();
  markdownIt.inline.parse(text, markdownIt, env, tokens);
  return tokens;
}

/** For a token of the text that was parsed last. */
export function positionOf(token: Token): Position | undefined {
  return positions.get(token);
}

/** The extent of the link destination that starts at `from`. */
export function destinationEnd(text: string, from: number): number {
  return Math.max(from, markdownIt.helpers.parseLinkDestination(text, from, text.length).pos);
}
