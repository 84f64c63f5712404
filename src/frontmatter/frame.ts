import type { Span } from "../common/lines.ts";
import type { Frontmatter } from "./frontmatter.ts";

const DELIMITER = /^---[\t ]*$/gm;
const DISPLACED_OPENING = /^[\t ]*---[\t ]*(?=\n(?:[\w-]+:.*\n)*?(?:name|description):)/m;
const SEARCHED_FOR_OPENING = 4096;

/** After a blank line, a Markdown heading or an unindented line that is no YAML entry. */
const BODY_START = /\n\n(?=#{1,6} |[^\s#][^\n:：]*$)/m;

interface Frame extends Pick<Frontmatter, "framing" | "bodyStart"> {
  yaml: Span;
  /** The frame as it would be if the closing `---` were forgotten and this one is a rule in the body. */
  ifUnclosed?: Frame | undefined;
}

/** Finds the frontmatter's extent. Only a line of its own opens or closes it. */
export function frameOf(text: string): Frame {
  const opening =
    /^---[\t ]*(?=\n|$)/.exec(text) ??
    DISPLACED_OPENING.exec(text.slice(0, SEARCHED_FOR_OPENING).split("```")[0] ?? "");
  if (!opening) return { framing: { kind: "missing", start: 0, end: 0 }, yaml: { start: 0, end: 0 }, bodyStart: 0 };

  const marker = { start: opening.index, end: opening.index + opening[0].length };
  const start = Math.min(text.length, marker.end + 1);
  const above = marker.start + opening[0].indexOf("-");
  DELIMITER.lastIndex = start;
  const closing = DELIMITER.exec(text);

  const end = closing?.index ?? text.length;
  const body = BODY_START.exec(text.slice(start, end));
  const cut = body ? start + body.index + 1 : end;
  const unclosed: Frame = { framing: { kind: "unclosed", ...marker }, yaml: { start, end: cut }, bodyStart: cut };
  if (!closing) return unclosed;
  return {
    framing: above > 0 ? { kind: "displaced", start: 0, end: above } : undefined,
    yaml: { start, end },
    bodyStart: Math.min(text.length, end + closing[0].length + 1),
    ifUnclosed: body ? unclosed : undefined,
  };
}
