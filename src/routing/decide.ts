import { type Decision, FIRES_AT, type Listing } from "../triggers/router.ts";
import type { Field } from "./field.ts";
import { invocationsIn } from "./invocation.ts";
import { type Match, matchOf } from "./match.ts";
import type { Profile } from "./profile.ts";
import { isInformational, termsOf } from "./request.ts";
import { BAR } from "./weights.ts";
import type { Word } from "./words.ts";

const MAX_TERMS_SHOWN = 8;

// Half of what a lone skill has to clear in addition is gone with this many siblings.
const SIBLINGS_TO_HALVE = 4;

// Keeps the contest defined when only terms that every skill has are shared.
const LEAST_FIT = 0.05;

/** Settles the cases in which words do not matter. `names` has every installed skill's, by its lower case. */
export function decideByName(
  request: string,
  skill: Listing,
  names: ReadonlyMap<string, string>,
): Decision | undefined {
  const invocations = invocationsIn(request, names);
  const invoked = invocations.get(skill.name.toLowerCase());
  if (invoked) return { fired: true, score: 1, terms: [], reason: "the request invokes it by name" };
  const silent = { fired: false, score: 0, terms: [] };
  if (invoked === false) return { ...silent, reason: "the request rules it out by name" };
  if (!skill.automatic) return { ...silent, reason: "only the user can invoke it" };
  const other = [...invocations].find(([, wanted]) => wanted);
  return other && { ...silent, rival: names.get(other[0]), reason: "the request invokes another skill by name" };
}

/** Two hurdles: the request is the skill's kind of task, and fits no rival or exclusion far better. */
export function decideByWords(request: string, words: readonly Word[], profile: Profile, field: Field): Decision {
  const terms = termsOf(words);
  const match = matchOf(words, terms, profile, field);
  const rival = field.bestRival(terms, profile.name);
  const onlyAsks = isInformational(request) && !profile.finePrint().answersQuestions;

  const solitude = SIBLINGS_TO_HALVE / (SIBLINGS_TO_HALVE + field.size - 1);
  const bar = BAR.relevance * BAR.alone ** solitude * match.gap * (onlyAsks ? BAR.informational : 1);
  const contest = (BAR.rival * Math.max(0, (rival?.fit ?? 0) - BAR.chance) + match.unwanted) / (match.fit + LEAST_FIT);
  // Each hurdle is just cleared at 1, and the higher of the two counts the most.
  const shortfall = Math.hypot(bar / match.relevance, contest ** 2);
  const score = Math.round(100 / (1 + shortfall)) / 100;
  const fired = score >= FIRES_AT;
  return {
    fired,
    score,
    terms: match.shared
      .toSorted((a, b) => b.weight - a.weight)
      .slice(0, MAX_TERMS_SHOWN)
      .map(({ text }) => text),
    rival: rival && rival.fit > match.fit ? rival.name : undefined,
    reason: reasonFor(fired, match, onlyAsks),
  };
}

function reasonFor(fired: boolean, match: Match, onlyAsks: boolean): string | undefined {
  if (fired) return match.hasTriggerPhrase ? "the request has a phrase that the description quotes" : undefined;
  if (match.unwanted > match.fit / 2) return "the description says that it is not for this";
  return onlyAsks && match.relevance > 0 ? "the request asks for information, not for a task" : undefined;
}
