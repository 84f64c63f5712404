// The encoding's rule for cutting text into pieces, which no token crosses. It is published as a
// regular expression; this is the same rule over UTF-8 bytes, at half the cost.

const UPPER = 1;
const LOWER = 2;
const NUMBER = 4;
const SPACE = 8;
const LINE_END = 16;
/** Neither letter, number nor space. Combining marks are this, and also both cases. */
const SYMBOL = 32;
const SLASH = 64;

const CLASSES: [number, RegExp][] = [
  [UPPER, /[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]/u],
  [LOWER, /[\p{Ll}\p{Lm}\p{Lo}\p{M}]/u],
  [NUMBER, /\p{N}/u],
  [SPACE, /\p{White_Space}/u],
  [LINE_END, /[\r\n]/],
  [SYMBOL, /[^\p{White_Space}\p{L}\p{N}]/u],
  [SLASH, /\//],
];
const CONTRACTION = /^'(?:[sdmt]|ll|ve|re)/i;
const APOSTROPHE = 0x27;
const BLANK = 0x20;

/** Merging is quadratic in a piece's length, so an unbroken run is cut after this many bytes. */
export const MAX_RUN = 256;

const known = new Uint8Array(0x110000);

/** Where the piece that begins at `start` ends. */
export function pieceEnd(bytes: Uint8Array, start: number): number {
  const first = classAt(bytes, start);
  const second = next(bytes, start);
  if (first & (UPPER | LOWER)) return wordEnd(bytes, start);
  if (first & NUMBER) return numberEnd(bytes, second);

  const following = classAt(bytes, second);
  if (following & (UPPER | LOWER) && !(first & LINE_END)) return wordEnd(bytes, second);
  if (first & SYMBOL || (following & SYMBOL && bytes[start] === BLANK)) {
    return runEnd(bytes, runEnd(bytes, second, SYMBOL), LINE_END | SLASH);
  }
  return spaceEnd(bytes, start);
}

/** Capitals, then small letters, then a contraction. A caseless letter can be either. */
function wordEnd(bytes: Uint8Array, start: number): number {
  let end = start;
  let afterCaseless = 0;
  for (let kind; (kind = classAt(bytes, end)) & UPPER && end - start < MAX_RUN;) {
    end = next(bytes, end);
    if (kind & LOWER) afterCaseless = end;
  }
  const afterSmall = runEnd(bytes, end, LOWER);
  end = afterSmall > end ? afterSmall : afterCaseless || end;
  if (end >= bytes.length || bytes[end] !== APOSTROPHE) return end;
  return end + (CONTRACTION.exec(String.fromCharCode(...bytes.subarray(end, end + 3)))?.[0].length ?? 0);
}

/** Up to three digits. */
function numberEnd(bytes: Uint8Array, second: number): number {
  let end = second;
  for (let more = 2; more > 0 && classAt(bytes, end) & NUMBER; more--) end = next(bytes, end);
  return end;
}

/** Up to the last line end, or else all but the space that the next piece starts with. */
function spaceEnd(bytes: Uint8Array, start: number): number {
  let end = start;
  let last = start;
  let afterLineEnd = 0;
  for (let kind; (kind = classAt(bytes, end)) & SPACE;) {
    last = end;
    end = next(bytes, end);
    if (kind & LINE_END) afterLineEnd = end;
    if (end - start >= MAX_RUN) return end;
  }
  return afterLineEnd || (end < bytes.length && last > start ? last : end);
}

function runEnd(bytes: Uint8Array, start: number, kinds: number): number {
  let end = start;
  // Most text is ASCII, which needs no decoding.
  const last = Math.min(bytes.length, start + MAX_RUN);
  while (end < last && bytes[end]! < 0x80 && known[bytes[end]!]! & kinds) end++;
  while (classAt(bytes, end) & kinds && end - start < MAX_RUN) end = next(bytes, end);
  return end;
}

function next(bytes: Uint8Array, at: number): number {
  const first = bytes[at]!;
  return at + (first < 0x80 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4);
}

function classAt(bytes: Uint8Array, at: number): number {
  if (at >= bytes.length) return 0;
  const point = bytes[at]! < 0x80 ? bytes[at]! : codePointAt(bytes, at);
  return known[point]! || classify(point);
}

function codePointAt(bytes: Uint8Array, at: number): number {
  const end = next(bytes, at);
  let point = bytes[at]! & (0x7f >> (end - at));
  for (let index = at + 1; index < end; index++) point = (point << 6) | (bytes[index]! & 0x3f);
  return point;
}

function classify(point: number): number {
  const char = String.fromCodePoint(point);
  return (known[point] = CLASSES.reduce((kinds, [kind, pattern]) => (pattern.test(char) ? kinds | kind : kinds), 0));
}
