import { lazy } from "../common/collections.ts";
import type { Listing } from "../triggers/router.ts";
import { type Clauses, clausesOf, MAX_DESCRIPTION_LENGTH, quotesIn } from "./clauses.ts";
import { forEachTerm, phraseOf, spokenIn } from "./terms.ts";
import { FIT, RELEVANCE } from "./weights.ts";
import type { Lexicon } from "./words.ts";

export const MAX_NAME_LENGTH = 200;

const TYPICAL_WORDS = 50;

const EXPLANATORY = /\b(?:explains?|questions?|answers?|understand|learn|reference)\b/i;

/** Where a skill's name and description have a term. */
export interface Mention {
  /** How many words with content come before it. */
  depth: number;
  repeats: number;
  inName: boolean;
  inDescription: boolean;
}

/** A skill as a competitor for requests. */
export interface Profile {
  name: string;
  mentions: Map<number, Mention>;
  descriptionWords: number;
  /** Only needed of a skill that is asked about. */
  finePrint: () => FinePrint;
}

interface FinePrint {
  /** The terms of what the skill is not for. */
  unwanted: Set<number>;
  /** What the description quotes as things that a user would say. */
  triggerPhrases: string[];
  answersQuestions: boolean;
}

/** The same for identical copies of a skill. */
export function identityOf({ name, description }: Listing): string {
  return `${name.slice(0, MAX_NAME_LENGTH)}\n${description.slice(0, MAX_DESCRIPTION_LENGTH)}`;
}

/** Keeps only the terms in `asked`: a few requests have few, and the rest could never match. */
export function profileOf({ name, description }: Listing, lexicon: Lexicon, asked: ReadonlySet<number>): Profile {
  const clauses = clausesOf(description);
  const mentions = new Map<number, Mention>();
  let descriptionWords = 0;
  forEachTerm(lexicon.read(clauses.wanted.join(";")), (key, kind) => {
    if (kind === "word") descriptionWords++;
    if (!asked.has(key)) return;
    const mention = mentions.get(key);
    if (mention) mention.repeats++;
    else mentions.set(key, { depth: descriptionWords - 1, repeats: 1, inName: false, inDescription: true });
  });
  forEachTerm(lexicon.read(name.slice(0, MAX_NAME_LENGTH)), (key) => {
    if (!asked.has(key)) return;
    const mention = mentions.get(key);
    if (mention) mention.inName = true;
    else mentions.set(key, { depth: 0, repeats: 1, inName: true, inDescription: false });
  });
  return { name, mentions, descriptionWords, finePrint: lazy(() => finePrintOf(clauses, lexicon)) };
}

function finePrintOf({ wanted, unwanted }: Clauses, lexicon: Lexicon): FinePrint {
  const keys = new Set<number>();
  forEachTerm(lexicon.read(unwanted.join(";")), (key) => keys.add(key));
  const text = wanted.join(". ");
  // One quoted word is a keyword like any other.
  const quotes = quotesIn(text)
    .map((quote) => spokenIn(lexicon.read(quote)))
    .filter((words) => words.length > 1);
  return { unwanted: keys, triggerPhrases: quotes.map(phraseOf), answersQuestions: EXPLANATORY.test(text) };
}

export function relevanceOf({ depth, inDescription }: Mention, profile: Profile): number {
  return (
    lengthOf(profile) ** RELEVANCE.lengthPower *
    (1 + depth / 5) ** RELEVANCE.depthPower *
    (inDescription ? 1 : RELEVANCE.onlyInName)
  );
}

export function fitOf({ repeats }: Mention, profile: Profile): number {
  return lengthOf(profile) ** FIT.lengthPower * repeats ** FIT.repeatsPower;
}

/** 1 for a typical description, and not much less for the shortest. */
function lengthOf({ descriptionWords }: Profile): number {
  return (descriptionWords + 10) / TYPICAL_WORDS;
}
