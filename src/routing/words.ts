import { stem } from "porter2";
import { lazy } from "../common/collections.ts";
import { rankOfToken } from "../tokens/rarity.ts";
import { FILLERS } from "./language.ts";

// Cutting stems joins forms that the stemmer leaves apart, and is the only stemming that other languages get.
const MAX_STEM_LENGTH = 6;

const COMMONEST_RANK = 500;
const ORDINARY_RANK = 10_000;
const UNKNOWN_RANK = 250_000;

// Ranges, because Unicode property classes take milliseconds to compile. Unspaced scripts are Thai, kana and Han.
const TOKEN =
  /[A-Za-z\d\u00C0-\u00D6\u00D8-\u0DFF\u1E00-\u1FFF\uAC00-\uD7A3\uFF10-\uFF19\uFF21-\uFF3A\uFF41-\uFF5A]{1,64}(?:['’][a-z]{1,2})?|[\u0E00-\u0E7F\u3005\u3041-\u30FA\u30FC\u3400-\u9FFF]{1,200}|[.!?](?!\S)|[;\n—。！？；,:()"“”，、：（）「」]/g;
const UNSPACED = /[\u0E00-\u0E7F\u3005\u3041-\u30FA\u30FC\u3400-\u9FFF]/;
const STOPS = ".!?;\n—。！？；";
const PAUSES = ',:()"“”，、：（）「」';

// Hiragana alone spells particles and endings.
const HIRAGANA = /^[\u3041-\u309F]+$/;

// Starting ICU is slow, and most collections never need it.
const segmenter = lazy(() => new Intl.Segmenter("zh", { granularity: "word" }));

export interface Word {
  text: string;
  /** In lower case, without a contraction. Any "…n't" is "not". */
  plain: string;
  kind: "content" | "filler" | "pause" | "stop";
  /** The same for all forms of a word. */
  stem: number;
  /** In general text: 1 for an ordinary word, from 0.05 for the commonest to 25 for an unknown one. */
  rarity: number;
  /** "Xcode" and "iOS" are `mixed`. */
  letters: "lower" | "mixed" | "upper" | "digits" | "unspaced";
}

/** Splits text into words and punctuation. Each spelling is analysed once, and numbers hold within one lexicon. */
export class Lexicon {
  readonly #words = new Map<string, Word>();
  readonly #numbers = new Map<string, number>();

  read(text: string): Word[] {
    const tokens = text.match(TOKEN) ?? [];
    const spellings = UNSPACED.test(text) ? tokens.flatMap(segment) : tokens;
    return spellings.map((spelling) => this.#words.get(spelling) ?? this.#learn(spelling));
  }

  #learn(text: string): Word {
    const plain = plainOf(text);
    const letters = lettersOf(text);
    const root = this.#stemOf(letters === "upper" && text.endsWith("s") ? plain.slice(0, -1) : plain);
    const rank = rankOfToken(letters === "unspaced" ? plain : ` ${plain}`);
    const word: Word = {
      text,
      plain,
      kind: kindOf(text, plain),
      stem: root,
      rarity: Math.min(Math.max(rank, COMMONEST_RANK), UNKNOWN_RANK) / ORDINARY_RANK,
      letters,
    };
    this.#words.set(text, word);
    return word;
  }

  #stemOf(plain: string): number {
    const text = stem(plain).slice(0, MAX_STEM_LENGTH);
    const number = this.#numbers.get(text) ?? this.#numbers.size;
    this.#numbers.set(text, number);
    return number;
  }
}

function segment(token: string): string[] {
  return UNSPACED.test(token) ? Array.from(segmenter().segment(token), (part) => part.segment) : [token];
}

function plainOf(text: string): string {
  const lower = text.normalize("NFKC").toLowerCase();
  return /n['’]t$/.test(lower) ? "not" : lower.replace(/['’][a-z]{1,2}$/, "");
}

function kindOf(text: string, plain: string): Word["kind"] {
  if (STOPS.includes(text)) return "stop";
  if (PAUSES.includes(text)) return "pause";
  return FILLERS.has(plain) || HIRAGANA.test(plain) ? "filler" : "content";
}

function lettersOf(text: string): Word["letters"] {
  if (UNSPACED.test(text)) return "unspaced";
  if (/^\d+$/.test(text)) return "digits";
  if (text === text.toLowerCase()) return "lower";
  return /^[A-Z][A-Z\d]+s?$/.test(text) ? "upper" : "mixed";
}
