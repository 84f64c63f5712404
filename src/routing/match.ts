import type { Field } from "./field.ts";
import { fitOf, type Profile, relevanceOf } from "./profile.ts";
import type { Term } from "./request.ts";
import { BAR, RELEVANCE } from "./weights.ts";
import type { Word } from "./words.ts";

// More words than this do not make the ones that a description lacks matter any less.
const MAX_DILUTING_WORDS = 24;

/** How a request and one skill compare. */
export interface Match {
  relevance: number;
  fit: number;
  /** The weight of the words that the description lacks, per word of the request. */
  gap: number;
  /** The weight of the terms that the description only has as what the skill is not for. */
  unwanted: number;
  /** The words of the request that count for the skill, with how much. */
  words: Map<Word, number>;
}

export function matchOf(terms: readonly Term[], profile: Profile, field: Field): Match {
  const match: Match = { relevance: 0, fit: 0, gap: 1, unwanted: 0, words: new Map() };
  let length = 1;
  for (const term of terms) {
    const { key, kind, word } = term;
    if (kind === "word") length++;
    const mention = profile.mentions.get(key);
    if (mention) {
      const relevance =
        term.relevance * relevanceOf(mention) * (term.isFirst && mention.inName ? RELEVANCE.nameAsVerb : 1);
      const fit = term.fit * field.distinctionOf(key) * fitOf(mention, profile);
      match.relevance += relevance;
      match.fit += fit;
      if (kind === "word") match.words.set(word, relevance + fit);
      continue;
    }
    if (profile.unwanted.has(key)) {
      match.unwanted += BAR.unwanted * (kind === "word" ? word.rarity ** BAR.unwantedRarityPower : 1);
    }
    if (kind === "word") match.gap += term.gap;
  }
  match.gap /= Math.min(length, MAX_DILUTING_WORDS);
  return match;
}
