import { packed } from "./o200k.ts";
import { NO_TOKEN, Vocabulary } from "./vocabulary.ts";

const vocabulary = new Vocabulary(packed);

// Merging is quadratic in a piece's length, so an unbroken run is counted in parts this long.
const MAX_RUN = 256;
const MAX_REMEMBERED_PIECES = 100_000;

/** The encoding's rule for cutting text into pieces, which no token crosses. */
const PIECE = (() => {
  const run = (least: number) => `{${least},${MAX_RUN}}`;
  const lead = String.raw`[^\r\n\p{L}\p{N}]?`;
  const upper = String.raw`[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]`;
  const lower = String.raw`[\p{Ll}\p{Lm}\p{Lo}\p{M}]`;
  const contraction = "(?:'(?:[sSſdDmMtT]|[lL][lL]|[vVrR][eE]))?";
  const space = String.raw`\p{White_Space}`;
  const alternatives = [
    `${lead}${upper}${run(0)}${lower}${run(1)}${contraction}`,
    `${lead}${upper}${run(1)}${lower}${run(0)}${contraction}`,
    String.raw`\p{N}{1,3}`,
    String.raw` ?[^${space}\p{L}\p{N}]${run(1)}[\r\n/]${run(0)}`,
    String.raw`${space}${run(0)}[\r\n]${run(1)}`,
    String.raw`${space}${run(1)}(?!\P{White_Space})`,
    space,
  ];
  return new RegExp(alternatives.join("|"), "uy");
})();

const encoder = new TextEncoder();
const merged = new Map<string, number>();
const bounds = new Int32Array(16 * MAX_RUN);
const ranks = new Int32Array(bounds.length);

/** How many `o200k_base` tokens the text is. Special tokens count as the text that they are. */
export function countTokens(text: string): number {
  const bytes = encoder.encode(text);
  let total = 0;
  let from = 0;
  let start = 0;
  for (PIECE.lastIndex = 0; PIECE.test(text);) {
    const to = PIECE.lastIndex;
    const end = skipUnits(bytes, start, to - from);
    const isToken = end - start === 1 || vocabulary.rankOf(bytes, start, end) !== NO_TOKEN;
    total += isToken ? 1 : remembered(text.slice(from, to), bytes, start, end);
    from = to;
    start = end;
  }
  return total;
}

/** Where UTF-8 text that begins at `start` is after so many UTF-16 units. */
function skipUnits(bytes: Uint8Array, start: number, units: number): number {
  let at = start;
  for (let left = units; left > 0; left--) {
    const first = bytes[at]!;
    at += first < 0x80 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    if (first >= 0xf0) left--;
  }
  return at;
}

function remembered(piece: string, bytes: Uint8Array, start: number, end: number): number {
  let tokens = merged.get(piece);
  if (tokens === undefined) {
    if (merged.size === MAX_REMEMBERED_PIECES) merged.clear();
    tokens = merge(bytes, start, end);
    merged.set(piece, tokens);
  }
  return tokens;
}

/** Byte-pair encoding: joins the best-ranked neighbours until no pair is a token. */
function merge(bytes: Uint8Array, start: number, end: number): number {
  let parts = end - start;
  const rankPair = (index: number) => {
    ranks[index] = index + 1 < parts ? vocabulary.rankOf(bytes, bounds[index]!, bounds[index + 2]!) : NO_TOKEN;
  };
  for (let index = 0; index <= parts; index++) bounds[index] = start + index;
  for (let index = 0; index < parts; index++) rankPair(index);

  for (;;) {
    let best = 0;
    for (let index = 1; index < parts; index++) if (ranks[index]! < ranks[best]!) best = index;
    if (ranks[best] === NO_TOKEN) return parts;
    bounds.copyWithin(best + 1, best + 2, parts + 1);
    ranks.copyWithin(best + 1, best + 2, parts);
    parts--;
    rankPair(best);
    if (best > 0) rankPair(best - 1);
  }
}
