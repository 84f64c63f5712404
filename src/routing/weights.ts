// Fitted to labelled requests from public repositories; `scripts/triggers.ts` measures a change.
// Most are factors on a term's weight; those named `…Power` are exponents.

/** How much a term of the request counts at all. */
export const REQUEST = {
  negated: 0.26,
};

/** How much a shared term shows that the request is the skill's kind of task at all. */
export const RELEVANCE = {
  rarityPower: 0.34,
  /** Of how far into the description the term first comes. */
  depthPower: -0.31,
  pair: 0.5,
  /** Near misses borrow a skill's name as their verb: "audit my expenses". */
  nameAsVerb: 0.53,
  /** A product is what a task is done on, and many tasks are done on each. */
  properNoun: 0.45,
  lightVerb: 0.57,
  /** Of the description's length. */
  lengthPower: -0.43,
  /** Set, not fitted: a skill whose description is rewritten to be about something else must not live on its name. */
  onlyInName: 0.15,
  digits: 0.41,
  triggerPhrase: 1.3,
};

/** How much a shared term favours one skill over another. */
export const FIT = {
  /** Set, like `BAR.chance`, so that common words in an unrelated skill do not take a request. */
  rarityPower: 0.1,
  /** Of how many skills have the term. */
  holdersPower: -0.2,
  /** Of the description's length. */
  lengthPower: -0.4,
  repeatsPower: 0.56,
  pair: 0.4,
  setting: 0.53,
  definite: 0.73,
  indefinite: 1.5,
  triggerPhrase: 0.71,
};

/** How much a word of the request counts against a skill whose description lacks it. */
export const GAP = {
  depthPower: -0.41,
  /** It names another product. */
  capitalised: 4.4,
  lightVerb: 0.56,
  /** What every request starts with, so that a word or two in common is not a perfect match. */
  floor: 2.4,
  /** It is part of the order itself: "convert the file", not "our build is red". */
  inOrder: 3.4,
};

/** What a skill has to clear. */
export const BAR = {
  relevance: 0.63,
  /** With no siblings to draw near misses away, a description has to be matched more closely. */
  alone: 1.8,
  /** A question about a subject is seldom a task. */
  informational: 7.9,
  /** The share of the best rival's fit. It is below 1 because an agent may load more than one skill. */
  rival: 0.74,
  /** This much fit is what any description gets by chance, so it takes nothing from a skill. */
  chance: 0.6,
  unwanted: 1.3,
  unwantedRarityPower: 0.61,
};
