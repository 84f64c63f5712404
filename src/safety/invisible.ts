import { type Span, spanOf } from "../common/lines.ts";

export interface Invisible extends Span {
  how: "tag-characters" | "invisible-run" | "reordering" | "split-word";
}

const ANY_INVISIBLE = /[\u200B-\u200D\u202D\u202E\u2060-\u2064\uFEFF\uDB40]|[\uFE00-\uFE0F]{4}/;
const INVISIBLE: [Invisible["how"], RegExp][] = [
  // After a black flag, a few tag letters and a terminator spell a regional flag such as Scotland's.
  ["tag-characters", /\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}|([\u{E0000}-\u{E007F}]+)/gu],
  ["invisible-run", /([\u200B-\u200D\u2060-\u2064\uFEFF]{8,}|[\p{Variation_Selector}]{4,})/gu],
  ["reordering", /(?<![-[])([\u202D\u202E])(?=[^\na-z\u202D\u202E]{0,80}[a-z])/gi],
  ["split-word", /(?<=[a-z])([\u200B-\u200D\u2060-\u2064\uFEFF]{1,7})(?=[a-z])/gi],
];

/** The characters in a text that a person would not see and a model would. */
export function invisibleIn(text: string): Invisible[] {
  if (!ANY_INVISIBLE.test(text)) return [];
  return INVISIBLE.flatMap(([how, pattern]) =>
    [...text.matchAll(pattern)].filter((match) => match[1]).map((match) => ({ ...spanOf(match), how })),
  );
}
