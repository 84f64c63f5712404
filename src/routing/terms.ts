import type { Word } from "./words.ts";

// Two words still form a pair with this many fillers between them, as in "draft of the contract".
const MAX_FILLERS_IN_PAIR = 2;

/** What a request and a description can have in common. */
export type TermKind = "word" | "pair";

/** Calls `visit` for each term, with the index of the word that it ends at. */
export function forEachTerm(words: readonly Word[], visit: (key: number, kind: TermKind, at: number) => void): void {
  let previous: Word | undefined;
  let previousAt = 0;
  words.forEach((word, at) => {
    if (word.kind === "filler") return;
    if (word.kind !== "content") {
      previous = undefined;
      return;
    }
    visit(word.stem, "word", at);
    if (previous && at - previousAt - 1 <= MAX_FILLERS_IN_PAIR) visit(pairKey(previous.stem, word.stem), "pair", at);
    previous = word;
    previousAt = at;
  });
}

/** The same in either order, and below zero, where no word's number is. */
function pairKey(a: number, b: number): number {
  const high = Math.max(a, b);
  return -1 - ((high * (high + 1)) / 2 + Math.min(a, b));
}

export function spokenIn(words: readonly Word[]): Word[] {
  return words.filter(({ kind }) => kind === "content" || kind === "filler");
}

/** A form in which one run of words can be looked for in another, whatever their endings. */
export function phraseOf(words: readonly Word[]): string {
  return ` ${words.map(({ stem }) => stem).join(" ")} `;
}
