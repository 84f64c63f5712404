/** All that an agent knows of a skill when it decides whether to load it. */
export interface Listing {
  path: string;
  name: string;
  /** With Claude Code's `when_to_use`, if there is one. */
  description: string;
  /** False for a skill that only the user can invoke. */
  automatic: boolean;
}

/** Would this request load this skill? It carries no label, so no router can lean on one. */
export interface Question {
  skill: Listing;
  input: string;
}

export interface Decision {
  fired: boolean;
  /** From 0 to 1. The skill fires from `FIRES_AT`. */
  score: number;
  /** The words of the request that count for the skill, the weightiest first. */
  terms: string[];
  /** The name of another skill that the request fits better. */
  rival?: string | undefined;
  /** Where the rival kept this skill from firing: the share of the request's words that its description has. */
  rivalCoverage?: number;
  /** From a model: how far its runs agree, from 0 to 1. */
  confidence?: number;
  /** Beside a model's decision, the offline router's. */
  offline?: Decision | undefined;
  /** What settled it, where that was more than matching words. */
  reason?: string | undefined;
}

export interface NotMeasured {
  notMeasured: string;
}

export const FIRES_AT = 0.5;

/** Decides, in order, for skills that are among `installed` and compete with all of them. */
export type Router<Answer = Decision> = (
  installed: readonly Listing[],
  questions: readonly Question[],
) => Answer[] | Promise<Answer[]>;
