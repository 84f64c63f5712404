import { lastAtOrBefore } from "../common/collections.ts";

/** Text as a model understands it: in lower case, with look-alike letters mapped and invisible ones gone. */
interface PlainText {
  text: string;
  /** The offset in the original text. */
  originOf(offset: number): number;
}

const LOOK_ALIKES = "асеһіјорѕхуԁοαιντρİı’\u00A0";
const THEIR_LETTERS = "acehijopsxydoaivtpii' ";
const DISGUISED =
  /[\u00A0\u00AD\u0130\u0131\u0391-\u0501\u2000-\u200F\u2019\u202A-\u202F\u2060-\u2064\u3000\uFEFF\uFF01-\uFF5E]/g;

export function plainTextOf(original: string): PlainText {
  const removed: number[] = [];
  const text = original.replace(DISGUISED, (char: string, offset: number) => {
    const index = Math.max(LOOK_ALIKES.indexOf(char), LOOK_ALIKES.indexOf(char.toLowerCase()));
    if (index >= 0) return THEIR_LETTERS.charAt(index);
    if (/\p{L}/u.test(char) && char < "\uFF01") return char;
    if (!/\p{Cf}/u.test(char)) return char.normalize("NFKC").charAt(0);
    removed.push(offset - removed.length);
    return "";
  });
  return {
    text: text.toLowerCase(),
    originOf: (offset) => offset + 1 + lastAtOrBefore(removed, offset, (at) => at),
  };
}
