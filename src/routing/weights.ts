// Fitted to labelled requests from public repositories; `scripts/triggers.ts` measures a change.
// Each is a factor on a term's weight, except those named `…Power`, which are exponents.

/** How much a shared term shows that the request is the skill's kind of task at all. */
export const RELEVANCE = {
  rarityPower: 0.24,
  /** Of how far into the description the term first comes. */
  depthPower: -0.3,
  pair: 0.25,
  synonym: 0.22,
  /** Near misses borrow a skill's name, above all as their verb. */
  inName: 0.73,
  nameAsVerb: 0.6,
  /** A product is what a task is done on, and many tasks are done on each. */
  properNoun: 0.3,
  digits: 0.35,
  triggerPhrase: 1,
};

/** How much a shared term favours one skill over another. */
export const FIT = {
  rarityPower: 0.09,
  /** Of how many skills have the term. */
  holdersPower: -0.36,
  /** Of the description's length. */
  lengthPower: -0.5,
  repeatsPower: 0.35,
  /** Of how far into its sentence the request has the term. */
  depthPower: -0.27,
  pair: 1,
  synonym: 0.64,
  /** Shared among the words of the name. */
  inName: 1.57,
  inFirstSentence: 1.3,
  setting: 0.78,
  negated: 0.3,
  definite: 0.77,
  indefinite: 1.5,
  triggerPhrase: 1,
};

/** How much a word of the request counts against a skill whose description lacks it. */
export const GAP = {
  word: 1.2,
  depthPower: -0.37,
  /** It names another product. */
  capitalised: 5,
  inOrder: 2.7,
  indefinite: 2.6,
  /** A description could not have had it. */
  otherScript: 0.43,
};

/** What a skill has to clear. */
export const BAR = {
  relevance: 0.2,
  /** With no siblings to draw near misses away, a description has to be matched more closely. */
  alone: 2.5,
  gapPower: 1.5,
  /** A question about a subject is seldom a task. */
  informational: 4,
  /** The share of the best rival's fit. It is below 1 because an agent may load more than one skill. */
  rival: 0.56,
  unwanted: 1,
  unwantedRarityPower: 0.5,
};
