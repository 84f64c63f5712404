import { type Decision, FIRES_AT, type Listing, type Question } from "../triggers/router.ts";
import { Field } from "./field.ts";
import { invocationsIn } from "./invocation.ts";
import { matchOf } from "./match.ts";
import { identityOf, type Profile, profileOf } from "./profile.ts";
import { isInformational, termsOf } from "./request.ts";
import { phraseOf } from "./terms.ts";
import { BAR, FIT, RELEVANCE } from "./weights.ts";
import { Lexicon } from "./words.ts";

export const MAX_REQUEST_LENGTH = 4000;

const MAX_TERMS_SHOWN = 8;

/** Predicts from shared words whether each request would load its skill. */
export function localRouter(installed: readonly Listing[], questions: readonly Question[]): Decision[] {
  if (questions.length === 0) return [];
  const lexicon = new Lexicon();
  const profiles = new Map<string, Profile>();
  const profileFor = (skill: Listing) => {
    const identity = identityOf(skill);
    const profile = profiles.get(identity) ?? profileOf(skill, lexicon);
    profiles.set(identity, profile);
    return profile;
  };
  const field = new Field([...new Set(installed.filter(({ automatic }) => automatic).map(profileFor))]);
  const names = new Set(installed.map(({ name }) => name.toLowerCase()));
  return questions.map(({ skill, input }) => {
    const request = input.slice(0, MAX_REQUEST_LENGTH);
    return decideByName(request, skill, names) ?? decideByWords(request, profileFor(skill), field, lexicon);
  });
}

function decideByName(request: string, skill: Listing, names: ReadonlySet<string>): Decision | undefined {
  const invocations = invocationsIn(request, names);
  const invoked = invocations.get(skill.name.toLowerCase());
  if (invoked) return { fired: true, score: 1, terms: [], reason: "the request invokes it by name" };
  const silent = { fired: false, score: 0, terms: [] };
  if (invoked === false) return { ...silent, reason: "the request rules it out by name" };
  if (!skill.automatic) return { ...silent, reason: "only the user can invoke it" };
  const rival = [...invocations].find(([, wanted]) => wanted)?.[0];
  return rival === undefined ? undefined : { ...silent, rival, reason: "the request invokes another skill by name" };
}

function decideByWords(request: string, profile: Profile, field: Field, lexicon: Lexicon): Decision {
  const words = lexicon.read(request);
  const terms = termsOf(words);
  const match = matchOf(terms, profile, field);
  const rival = field.bestRival(terms, profile.name);
  const quoted = profile.quotes.some(
    (quote) => lexicon.read(quote).length > 1 && phraseOf(words).includes(phraseOf(lexicon.read(quote))),
  );
  const relevance = match.relevance + (quoted ? RELEVANCE.triggerPhrase : 0);
  const fit = match.fit + (quoted ? FIT.triggerPhrase : 0);
  const bar =
    BAR.relevance *
    BAR.alone ** (4 / (field.size + 3)) *
    match.gap *
    (isInformational(request) && !profile.answersQuestions ? BAR.informational : 1);
  const shortfall = Math.hypot(bar / relevance, ((BAR.rival * (rival?.fit ?? 0) + match.unwanted) / (fit + 0.05)) ** 2);
  const score = Math.round(100 / (1 + shortfall)) / 100;
  return {
    fired: score >= FIRES_AT,
    score,
    terms: [...match.words]
      .toSorted((a, b) => b[1] - a[1])
      .slice(0, MAX_TERMS_SHOWN)
      .map(([word]) => word.text),
    rival: rival && rival.fit > fit ? rival.name : undefined,
  };
}
