// Fitted to labelled requests from public repositories; `scripts/triggers.ts` measures a change.
// Each is a factor on a term's weight, except those named `…Power`, which are exponents.

/** How much a term of the request counts at all. */
export const REQUEST = {
  negated: 0.28,
};

/** How much a shared term shows that the request is the skill's kind of task at all. */
export const RELEVANCE = {
  rarityPower: 0.33,
  /** Of how far into the description the term first comes. */
  depthPower: -0.22,
  pair: 0.49,
  /** Near misses borrow a skill's name as their verb: "audit my expenses". */
  nameAsVerb: 0.55,
  /** A product is what a task is done on, and many tasks are done on each. */
  properNoun: 0.48,
  lightVerb: 0.59,
  /** Of the description's length. */
  lengthPower: -0.39,
  /** Set, not fitted: a skill whose description is rewritten to be about something else must not live on its name. */
  onlyInName: 0.15,
  digits: 0.42,
  triggerPhrase: 1.2,
};

/** How much a shared term favours one skill over another. */
export const FIT = {
  /** Of how many skills have the term. */
  holdersPower: -0.18,
  /** Of the description's length. */
  lengthPower: -0.43,
  repeatsPower: 0.4,
  pair: 0.4,
  /** Shared among the words of the name. */
  inName: 1.3,
  inFirstSentence: 1.2,
  setting: 0.64,
  definite: 0.77,
  indefinite: 1.6,
  triggerPhrase: 0.75,
};

/** How much a word of the request counts against a skill whose description lacks it. */
export const GAP = {
  depthPower: -0.35,
  /** It names another product. */
  capitalised: 4.5,
  lightVerb: 0.65,
  /** What every request starts with, so that a word or two in common is not a perfect match. */
  floor: 2.3,
  /** It is part of the order itself: "convert the file", not "our build is red". */
  inOrder: 3.2,
};

/** What a skill has to clear. */
export const BAR = {
  relevance: 0.66,
  /** With no siblings to draw near misses away, a description has to be matched more closely. */
  alone: 1.9,
  /** A question about a subject is seldom a task. */
  informational: 7.8,
  /** The share of the best rival's fit. It is below 1 because an agent may load more than one skill. */
  rival: 0.57,
  unwanted: 1.5,
  unwantedRarityPower: 0.62,
};
