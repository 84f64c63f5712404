import type { Listing } from "../triggers/router.ts";
import { clausesOf, MAX_DESCRIPTION_LENGTH, quotesIn } from "./clauses.ts";
import { forEachTerm } from "./terms.ts";
import { FIT, RELEVANCE } from "./weights.ts";
import { type Lexicon } from "./words.ts";

export const MAX_NAME_LENGTH = 200;

const TYPICAL_WORDS = 50;

const EXPLANATORY = /\b(?:explains?|questions?|answers?|understand|learn|reference)\b/i;

/** Where a skill's name and description have a term. */
export interface Mention {
  /** How many words with content come before it. */
  depth: number;
  repeats: number;
  inName: boolean;
  inFirstSentence: boolean;
}

/** A skill as the router sees it. */
export interface Profile {
  name: string;
  mentions: Map<number, Mention>;
  unwanted: Set<number>;
  /** What the description quotes as things that a user would say. */
  quotes: string[];
  nameWords: number;
  descriptionWords: number;
  answersQuestions: boolean;
}

/** The same for identical copies of a skill. */
export function identityOf({ name, description }: Listing): string {
  return `${name.slice(0, MAX_NAME_LENGTH)}\n${description.slice(0, MAX_DESCRIPTION_LENGTH)}`;
}

export function profileOf({ name, description }: Listing, lexicon: Lexicon): Profile {
  const clauses = clausesOf(description);
  const mentions = new Map<number, Mention>();
  let descriptionWords = 0;
  clauses.wanted.forEach((sentence, index) => {
    forEachTerm(lexicon.read(sentence), (key, kind) => {
      if (kind === "word") descriptionWords++;
      const mention = mentions.get(key);
      if (mention) mention.repeats++;
      else mentions.set(key, { depth: descriptionWords - 1, repeats: 1, inName: false, inFirstSentence: index === 0 });
    });
  });

  let nameWords = 0;
  forEachTerm(lexicon.read(name.slice(0, MAX_NAME_LENGTH)), (key, kind) => {
    if (kind === "word") nameWords++;
    mentions.set(key, { depth: 0, repeats: 1, inFirstSentence: false, ...mentions.get(key), inName: true });
  });

  const unwanted = new Set<number>();
  forEachTerm(lexicon.read(clauses.unwanted.join(";")), (key) => unwanted.add(key));
  const wanted = clauses.wanted.join(". ");
  return {
    name,
    mentions,
    unwanted,
    quotes: quotesIn(wanted),
    nameWords,
    descriptionWords,
    answersQuestions: EXPLANATORY.test(wanted),
  };
}

export function relevanceOf({ depth }: Mention): number {
  return (1 + depth / 5) ** RELEVANCE.depthPower;
}

export function fitOf({ repeats, inName, inFirstSentence }: Mention, { nameWords, descriptionWords }: Profile): number {
  return (
    ((descriptionWords + 10) / TYPICAL_WORDS) ** FIT.lengthPower *
    repeats ** FIT.repeatsPower *
    (inName ? FIT.inName ** (1 / nameWords) : 1) *
    (inFirstSentence ? FIT.inFirstSentence : 1)
  );
}
