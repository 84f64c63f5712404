const PREFIX_LENGTH = 3;
const LETTER = /[a-z]/i;

/** For each ASCII character: its place in the alphabet from 1, whatever its case; 27 for a digit; else 0. */
const RANKS = Uint8Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code);
  return LETTER.test(char) ? code & 31 : /\d/.test(char) ? 27 : 0;
});

/**
 * Finds where any of many words may start, in one pass. A regular expression of alternatives
 * tries each at every position, which is several times slower.
 */
export class Keywords {
  /** By the ranks of a word's first characters. */
  readonly #prefixes = new Uint8Array(32 ** PREFIX_LENGTH);
  /** By first character, for words that start with a sign or in another script. */
  readonly #others = new Uint8Array(0x10000);

  constructor(words: readonly string[]) {
    for (const word of words) {
      if (rankAt(word, 0) === 0) this.#others[word.charCodeAt(0)] = 1;
      else this.#prefixes[prefixAt(word, 0)] = 1;
    }
  }

  /** The offsets at which to try a sticky pattern. No start of one of the words is missed. */
  candidatesIn(text: string): number[] {
    const candidates: number[] = [];
    let inWord = false;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const isAlphanumeric = code < 128 && RANKS[code] !== 0;
      if (isAlphanumeric ? !inWord && this.#prefixes[prefixAt(text, at)] : this.#others[code]) candidates.push(at);
      inWord = isAlphanumeric;
    }
    return candidates;
  }
}

/** What a sticky pattern matches at these offsets, as a global one would find it: in order, and without overlaps. */
export function matchesAt(text: string, pattern: RegExp, offsets: readonly number[]): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  let end = 0;
  for (const offset of offsets) {
    pattern.lastIndex = offset;
    const match = offset < end ? null : pattern.exec(text);
    if (!match) continue;
    matches.push(match);
    end = pattern.lastIndex;
  }
  return matches;
}

function rankAt(text: string, at: number): number {
  const code = at < text.length ? text.charCodeAt(at) : 0;
  return code < 128 ? RANKS[code]! : 0;
}

/** A word that ends early is padded, so that what follows it plays no part. */
function prefixAt(text: string, at: number): number {
  const second = rankAt(text, at + 1);
  return (rankAt(text, at) << 10) | (second << 5) | (second && rankAt(text, at + 2));
}
