// Fitted to labelled requests from public repositories; `scripts/triggers.ts` measures a change.
// Each is a factor on a term's weight, except those named `…Power`, which are exponents.

/** How much a term of the request counts at all. */
export const REQUEST = {
  negated: 0.28,
};

/** How much a shared term shows that the request is the skill's kind of task at all. */
export const RELEVANCE = {
  rarityPower: 0.3,
  /** Of how far into the description the term first comes. */
  depthPower: -0.3,
  pair: 0.32,
  /** Near misses borrow a skill's name as their verb: "audit my expenses". */
  nameAsVerb: 0.34,
  /** A product is what a task is done on, and many tasks are done on each. */
  properNoun: 0.21,
  digits: 0.39,
  triggerPhrase: 1.1,
};

/** How much a shared term favours one skill over another. */
export const FIT = {
  /** Of how many skills have the term. */
  holdersPower: -0.2,
  /** Of the description's length. */
  lengthPower: -0.44,
  repeatsPower: 0.4,
  pair: 0.4,
  /** Shared among the words of the name. */
  inName: 1.4,
  inFirstSentence: 1.2,
  setting: 0.64,
  definite: 0.78,
  indefinite: 1.6,
  triggerPhrase: 0.73,
};

/** How much a word of the request counts against a skill whose description lacks it. */
export const GAP = {
  depthPower: -0.54,
  /** It names another product. */
  capitalised: 5.9,
  inOrder: 2.8,
};

/** What a skill has to clear. */
export const BAR = {
  relevance: 0.71,
  /** With no siblings to draw near misses away, a description has to be matched more closely. */
  alone: 2.4,
  /** A question about a subject is seldom a task. */
  informational: 6.2,
  /** The share of the best rival's fit. It is below 1 because an agent may load more than one skill. */
  rival: 0.57,
  unwanted: 1.4,
  unwantedRarityPower: 0.54,
};
