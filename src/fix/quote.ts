import type { Span } from "../common/lines.ts";
import { type Fix, inserting } from "./fix.ts";

/** Puts quotes around a YAML value as it is written, so that it reads as that very text. */
export function quoting(text: string, { start, end }: Span): Fix {
  const value = text.slice(start, end);
  // In single quotes, a backslash is itself and only a quote needs care.
  const quote = /["\\]/.test(value) ? "'" : '"';
  const doubled = quote === "'" ? Array.from(value.matchAll(/'/g), ({ index }) => inserting(start + index, "'")) : [];
  return { edits: [inserting(start, quote), ...doubled, inserting(end, quote)] };
}
