/**
 * A token vocabulary as one block of memory, usable as soon as it is read. Building a Map of
 * 200,000 strings would take longer than the whole review of a pull request.
 *
 * Layout: the token count, a bit for each hash (small enough for the processor's cache, it turns most
 * misses away), the hash slots (part of the hash above rank + 1, or 0 when empty), where each token's bytes
 * start, then the bytes.
 */
export class Vocabulary {
  readonly #sieve: Int32Array;
  readonly #slots: Int32Array;
  readonly #starts: Int32Array;
  readonly #bytes: Uint8Array;

  constructor(packed: Uint8Array) {
    ({ sieve: this.#sieve, slots: this.#slots, starts: this.#starts, bytes: this.#bytes } = sectionsOf(packed));
  }

  /** The rank of the token spelt by `text[start..end]`, or NO_TOKEN. */
  rankOf(text: Uint8Array, start: number, end: number): number {
    const hash = hashOf(text, start, end);
    if ((this.#sieve[sieveWordOf(hash)]! & (1 << hash)) === 0) return NO_TOKEN;
    for (let slot = hash & SLOT_MASK; ; slot = (slot + 1) & SLOT_MASK) {
      const entry = this.#slots[slot]!;
      if (entry === 0) return NO_TOKEN;
      // Most wrong entries are told from the hash alone, without two more trips to memory.
      if ((entry ^ hash) & ~SLOT_MASK) continue;
      const rank = (entry & SLOT_MASK) - 1;
      let at = this.#starts[rank]!;
      if (this.#starts[rank + 1]! - at !== end - start) continue;
      let index = start;
      while (index < end && this.#bytes[at++] === text[index]) index++;
      if (index === end) return rank;
    }
  }
}

export const NO_TOKEN = 0x3fffffff;

const SIEVE_WORDS = 2 ** 16;
const SLOT_COUNT = 2 ** 19;
const SLOT_MASK = SLOT_COUNT - 1;

/** Packs tokens, given in order of rank as text or as bytes. */
export function packVocabulary(ranked: readonly (string | readonly number[])[]): Uint8Array {
  const tokens = ranked.map((token) => Buffer.from(token));
  const spelling = Buffer.concat(tokens);
  const packed = new Uint8Array(4 * (2 + SIEVE_WORDS + SLOT_COUNT + tokens.length) + spelling.length);
  new Int32Array(packed.buffer, 0, 1)[0] = tokens.length;

  const { sieve, slots, starts, bytes } = sectionsOf(packed);
  bytes.set(spelling);
  tokens.forEach((token, rank) => {
    starts[rank + 1] = starts[rank]! + token.length;
    const hash = hashOf(token, 0, token.length);
    sieve[sieveWordOf(hash)]! |= 1 << hash;
    let slot = hash & SLOT_MASK;
    while (slots[slot]) slot = (slot + 1) & SLOT_MASK;
    slots[slot] = (hash & ~SLOT_MASK) | (rank + 1);
  });
  return packed;
}

function sectionsOf(packed: Uint8Array) {
  const words = (from: number, length: number) => new Int32Array(packed.buffer, packed.byteOffset + 4 * from, length);
  const size = words(0, 1)[0]!;
  return {
    sieve: words(1, SIEVE_WORDS),
    slots: words(1 + SIEVE_WORDS, SLOT_COUNT),
    starts: words(1 + SIEVE_WORDS + SLOT_COUNT, size + 1),
    bytes: packed.subarray(4 * (2 + SIEVE_WORDS + SLOT_COUNT + size)),
  };
}

/** A shift takes the hash's lowest five bits, so the word is chosen by the next. */
function sieveWordOf(hash: number): number {
  return (hash >>> 5) & (SIEVE_WORDS - 1);
}

/** FNV-1a, folded to 30 bits so that it stays a small integer. */
function hashOf(text: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text[index]!, 0x01000193);
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}
