import { lastAtOrBefore } from "./collections.ts";

/** Offsets into a file's text; the end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export class Lines {
  readonly #text: string;
  readonly #starts = [0];

  constructor(text: string) {
    this.#text = text;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
  }

  /** A final line break starts no further line. */
  get count(): number {
    return this.#starts.length - Number(this.#starts.at(-1) === this.#text.length);
  }

  /** Counting from 0. */
  indexAt(offset: number): number {
    return lastAtOrBefore(this.#starts, offset, (start) => start);
  }

  /** Without the line break. */
  span(index: number): Span {
    const { length } = this.#text;
    return { start: this.#starts[index] ?? length, end: (this.#starts[index + 1] ?? length + 1) - 1 };
  }

  text(index: number): string {
    const { start, end } = this.span(index);
    return this.#text.slice(start, end);
  }
}

/** The span that holds an offset, among spans that are sorted and do not overlap. */
export function spanAt<Found extends Span>(spans: readonly Found[], offset: number): Found | undefined {
  const span = spans[lastAtOrBefore(spans, offset, ({ start }) => start)];
  return span && offset < span.end ? span : undefined;
}

export function spanOf(match: RegExpExecArray, from = 0): Span {
  return { start: from + match.index, end: from + match.index + match[0].length };
}
