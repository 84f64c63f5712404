import { COURTESIES, DEFINITE, INDEFINITE, LIGHT_VERBS, NEGATIONS, PREPOSITIONS } from "./language.ts";
import { forEachTerm, type TermKind } from "./terms.ts";
import { FIT, GAP, RELEVANCE, REQUEST } from "./weights.ts";
import type { Word } from "./words.ts";

const INFORMATIONAL =
  /\b(?:what (?:is|are|does) (?!the |this |these |my |our )\w{1,40}|what['’]s (?:an?|the difference)|explain|difference between|tell me about|how does)\b|什么是|什麼是|什么叫|是什么|是什麼|解释|解釋|区别|區別|とは/i;

// Further on, a question is usually part of a task.
const OPENING_LENGTH = 48;

// As in "commit my changes".
const MAX_BARE_WORDS = 4;

/** A term of a request, with the weights that come from where it stands. */
export interface Term {
  key: number;
  kind: TermKind;
  word: Word;
  /** It opens a request that has more to say than a bare order. */
  isVerb: boolean;
  negated: boolean;
  relevance: number;
  fit: number;
  gap: number;
}

/** The part that a word plays in its sentence. */
interface Role {
  /** How many words with content come before it. */
  depth: number;
  opensSentence: boolean;
  inOrder: boolean;
  setting: boolean;
  negated: boolean;
  article: "definite" | "indefinite" | undefined;
}

export function isInformational(request: string): boolean {
  return INFORMATIONAL.test(request.slice(0, OPENING_LENGTH));
}

/** Each term once, as it first occurs. */
export function termsOf(words: readonly Word[]): Term[] {
  const roles = rolesOf(words);
  const isBare = words.length <= MAX_BARE_WORDS;
  const terms = new Map<number, Term>();
  forEachTerm(words, (key, kind, at) => {
    if (!terms.has(key)) terms.set(key, weigh(key, kind, words[at]!, roles[at]!, isBare));
  });
  return [...terms.values()];
}

function weigh(key: number, kind: TermKind, word: Word, role: Role, isBare: boolean): Term {
  const isProperNoun = kind === "word" && word.letters === "mixed" && !role.opensSentence;
  const isLightVerb = kind === "word" && LIGHT_VERBS.has(word.plain);
  const presence = role.negated ? REQUEST.negated : 1;
  const relevance =
    presence *
    (kind === "word" ? word.rarity ** RELEVANCE.rarityPower : RELEVANCE.pair) *
    (isLightVerb ? RELEVANCE.lightVerb : 1) *
    (isProperNoun ? RELEVANCE.properNoun : 1) *
    (word.letters === "digits" ? RELEVANCE.digits : 1);
  const fit =
    presence *
    (kind === "word" ? word.rarity ** FIT.rarityPower : FIT.pair) *
    (role.setting ? FIT.setting : 1) *
    (role.article ? FIT[role.article] : 1);
  const gap =
    presence *
    (1 + role.depth) ** GAP.depthPower *
    (isLightVerb ? GAP.lightVerb : 1) *
    (isProperNoun || word.letters === "upper" ? GAP.capitalised : 1) *
    (role.inOrder && !role.setting ? GAP.inOrder : 1);
  return { key, kind, word, isVerb: role.depth === 0 && !isBare, negated: role.negated, relevance, fit, gap };
}

function rolesOf(words: readonly Word[]): Role[] {
  let depth = 0;
  let opensSentence = true;
  let inOrder = false;
  let setting = false;
  let negated = false;
  let article: Role["article"];
  return words.map(({ kind, plain }, at) => {
    const before = words[at - 1];
    if (before?.kind === "stop") opensSentence = true;
    if (!before || before.kind === "stop" || before.kind === "pause") {
      // A sentence that opens with no subject is an order. After a comma, a list goes on.
      inOrder = COURTESIES.has(plain) || (kind === "content" && before?.plain !== ",");
      setting = negated = false;
      article = undefined;
    }
    setting ||= PREPOSITIONS.has(plain);
    negated ||= NEGATIONS.has(plain);
    if (DEFINITE.has(plain)) article = "definite";
    else if (INDEFINITE.has(plain)) article = "indefinite";
    else if (kind === "filler") article = undefined;

    const role = { depth, opensSentence, inOrder, setting, negated, article };
    if (kind === "content") {
      depth++;
      opensSentence = false;
    }
    return role;
  });
}
