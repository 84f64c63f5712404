/**
 * A token vocabulary as one block of memory, usable as soon as it is read. Building a Map of
 * 200,000 strings would take longer than the whole review of a pull request.
 *
 * Layout: the token count, the hash slots (rank + 1, or 0 when empty), where each token's bytes
 * start, then the bytes.
 */
export class Vocabulary {
  readonly #slots: Uint32Array;
  readonly #starts: Uint32Array;
  readonly #bytes: Uint8Array;

  constructor(packed: Uint8Array) {
    ({ slots: this.#slots, starts: this.#starts, bytes: this.#bytes } = sectionsOf(packed));
  }

  /** The rank of the token spelt by `text[start..end]`, or NO_TOKEN. */
  rankOf(text: Uint8Array, start: number, end: number): number {
    for (let slot = slotOf(text, start, end); ; slot = (slot + 1) & SLOT_MASK) {
      const rank = this.#slots[slot]! - 1;
      if (rank < 0) return NO_TOKEN;
      let at = this.#starts[rank]!;
      if (this.#starts[rank + 1]! - at !== end - start) continue;
      let index = start;
      while (index < end && this.#bytes[at++] === text[index]) index++;
      if (index === end) return rank;
    }
  }
}

export const NO_TOKEN = 0x3fffffff;

const SLOT_COUNT = 2 ** 19;
const SLOT_MASK = SLOT_COUNT - 1;

/** Packs tokens, given in order of rank as text or as bytes. */
export function packVocabulary(ranked: readonly (string | readonly number[])[]): Uint8Array {
  const tokens = ranked.map((token) => Buffer.from(token));
  const spelling = Buffer.concat(tokens);
  const packed = new Uint8Array(4 * (2 + SLOT_COUNT + tokens.length) + spelling.length);
  new Uint32Array(packed.buffer, 0, 1)[0] = tokens.length;

  const { slots, starts, bytes } = sectionsOf(packed);
  bytes.set(spelling);
  tokens.forEach((token, rank) => {
    starts[rank + 1] = starts[rank]! + token.length;
    let slot = slotOf(token, 0, token.length);
    while (slots[slot]) slot = (slot + 1) & SLOT_MASK;
    slots[slot] = rank + 1;
  });
  return packed;
}

function sectionsOf(packed: Uint8Array): { slots: Uint32Array; starts: Uint32Array; bytes: Uint8Array } {
  const words = (from: number, length: number) => new Uint32Array(packed.buffer, packed.byteOffset + 4 * from, length);
  const size = words(0, 1)[0]!;
  return {
    slots: words(1, SLOT_COUNT),
    starts: words(1 + SLOT_COUNT, size + 1),
    bytes: packed.subarray(4 * (2 + SLOT_COUNT + size)),
  };
}

/** FNV-1a, folded to the table's size. */
function slotOf(text: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text[index]!, 0x01000193);
  return (hash ^ (hash >>> 15)) & SLOT_MASK;
}
