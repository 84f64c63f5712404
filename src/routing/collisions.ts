import type { Listing } from "../triggers/router.ts";
import { termsOf } from "./local.ts";

export interface Collision {
  skill: Listing;
  sibling: Listing;
  /** From 0 to 1. */
  likeness: number;
  /** The telling words that both descriptions have, the weightiest first. */
  terms: string[];
}

/** For each subject, its closest sibling, if an agent could hardly tell their descriptions apart. */
export function collisionsOf(installed: readonly Listing[], subjects: readonly Listing[]): Collision[] {
  const keyOf = ({ description }: Listing) => [...termsOf(description).keys()].toSorted().join(" ");
  const twins = new Map<string, Listing[]>();
  for (const skill of installed) if (!twins.get(keyOf(skill))?.push(skill)) twins.set(keyOf(skill), [skill]);
  return subjects.flatMap((skill) => {
    const sibling = twins.get(keyOf(skill))?.find(({ name }) => name !== skill.name);
    const terms = Array.from(termsOf(skill.description).values(), ({ word }) => word).slice(0, 5);
    return sibling ? { skill, sibling, likeness: 1, terms } : [];
  });
}
