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
const SIMPLE = /^\w+$/;
const PLURAL_ACRONYM = /^[A-Z]{2,5}s$/;

const PUNCTUATION = new Map([
  ...Array.from(".!?;\n—。！？；", (mark) => [mark, "stop"] as const),
  ...Array.from(',:()"“”，、：（）「」', (mark) => [mark, "pause"] as const),
]);

// Hiragana alone spells particles and endings.
const HIRAGANA = /^[\u3041-\u309F]+$/;

// Starting ICU is slow, and most collections never need it.
const segmenter = lazy(() => new Intl.Segmenter("zh", { granularity: "word" }));

export class Word {
  readonly text: string;
  /** In lower case, without a contraction. Any "…n't" is "not". */
  readonly plain: string;
  readonly kind: "content" | "filler" | "pause" | "stop";
  /** The same for all forms of a word. */
  readonly stem: number;
  // Most words of most descriptions are never weighed.
  #rarity: number | undefined;
  #letters: Letters | undefined;

  constructor(text: string, stems: Map<string, number>) {
    this.text = text;
    this.plain = SIMPLE.test(text) ? text.toLowerCase() : plainOf(text);
    this.kind = PUNCTUATION.get(text) ?? (FILLERS.has(this.plain) || HIRAGANA.test(text) ? "filler" : "content");
    const root = PLURAL_ACRONYM.test(text) ? this.plain.slice(0, -1) : stem(this.plain);
    const cut = root.slice(0, MAX_STEM_LENGTH);
    this.stem = stems.get(cut) ?? stems.size;
    stems.set(cut, this.stem);
  }

  /** In general text: 1 for an ordinary word, from 0.05 for the commonest to 25 for an unknown one. */
  get rarity(): number {
    return (this.#rarity ??= rarityOf(this.plain));
  }

  get letters(): Letters {
    return (this.#letters ??= lettersOf(this.text));
  }
}

/** "Xcode" and "iOS" are `mixed`. A script without capitals is `lower`. */
type Letters = "lower" | "mixed" | "upper" | "digits";

/** Splits text into words and punctuation. Each spelling is analysed once, and stems compare within one lexicon. */
export class Lexicon {
  readonly #words = new Map<string, Word>();
  readonly #stems = new Map<string, number>();

  read(text: string): Word[] {
    const tokens = text.match(TOKEN) ?? [];
    const spellings = UNSPACED.test(text) ? tokens.flatMap(segment) : tokens;
    return spellings.map((spelling) => this.#words.get(spelling) ?? this.#learn(spelling));
  }

  #learn(spelling: string): Word {
    const word = new Word(spelling, this.#stems);
    this.#words.set(spelling, word);
    return word;
  }
}

function segment(token: string): string[] {
  return UNSPACED.test(token) ? Array.from(segmenter().segment(token), (part) => part.segment) : [token];
}

function plainOf(text: string): string {
  const lower = text.normalize("NFKC").toLowerCase();
  return /n['’]t$/.test(lower) ? "not" : lower.replace(/['’][a-z]{1,2}$/, "");
}

function rarityOf(plain: string): number {
  const rank = rankOfToken(UNSPACED.test(plain) ? plain : ` ${plain}`);
  return Math.min(Math.max(rank, COMMONEST_RANK), UNKNOWN_RANK) / ORDINARY_RANK;
}

function lettersOf(text: string): Letters {
  if (/^\d+$/.test(text)) return "digits";
  if (text === text.toLowerCase()) return "lower";
  return /^[A-Z][A-Z\d]+s?$/.test(text) ? "upper" : "mixed";
}
