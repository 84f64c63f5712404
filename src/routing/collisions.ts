import { compareText, groupBy, sum } from "../common/collections.ts";
import type { Listing } from "../triggers/router.ts";
import { clausesOf } from "./clauses.ts";
import { MAX_NAME_LENGTH } from "./profile.ts";
import { Lexicon, type Word } from "./words.ts";

const MIN_LIKENESS = 0.5;

// Only a few siblings, met through a description's scarcest words, are compared with it in full.
const MAX_LEADS = 16;
const MAX_SIBLINGS_PER_LEAD = 32;
const MAX_COMPARED = 8;

const RARITY_POWER = 0.25;
const MAX_TERMS_SHOWN = 6;

export interface Collision {
  skill: Listing;
  sibling: Listing;
  /** From 0 to 1. */
  likeness: number;
  /** The telling words that both descriptions have, the weightiest first. */
  terms: string[];
}

/** What a description says that its skill is for. */
interface Sketch {
  skill: Listing;
  meanings: Map<number, { word: Word; weight: number }>;
  weight: number;
  /** The meanings that say what the skill is about: proper nouns, and words that its name has too. */
  topics: number[];
}

/** For each subject, its closest sibling, if an agent could hardly tell their descriptions apart. */
export function collisionsOf(installed: readonly Listing[], subjects: readonly Listing[]): Collision[] {
  if (subjects.length === 0) return [];
  const lexicon = new Lexicon();
  const listings = installed
    .filter(({ automatic }) => automatic)
    .toSorted((a, b) => compareText(a.name, b.name) || compareText(a.path, b.path));
  const copies = groupBy(listings, ({ name, description }) => `${name}\n${description}`);
  const sketches = Array.from(copies.values(), ([first]) => sketchOf(first!, lexicon));
  const holders = new Map<number, Sketch[]>();
  for (const sketch of sketches) {
    for (const key of sketch.meanings.keys()) if (!holders.get(key)?.push(sketch)) holders.set(key, [sketch]);
  }

  return subjects.flatMap((skill) => {
    if (!skill.automatic) return [];
    const sketch = sketchOf(skill, lexicon);
    const [closest] = candidatesFor(sketch, holders)
      .filter((other) => !areToldApart(sketch, other))
      .map((other) => compare(sketch, other))
      .filter(({ likeness }) => likeness >= MIN_LIKENESS)
      .toSorted((a, b) => b.likeness - a.likeness);
    return closest ?? [];
  });
}

function sketchOf(skill: Listing, lexicon: Lexicon): Sketch {
  const named = new Set(lexicon.read(skill.name.slice(0, MAX_NAME_LENGTH)).map(({ stem }) => stem));
  const words = lexicon.read(clausesOf(skill.description).wanted.join(". "));
  const meanings: Sketch["meanings"] = new Map();
  const topics: number[] = [];
  words.forEach((word, at) => {
    const key = word.sense ?? word.stem;
    if (word.kind !== "content" || meanings.has(key)) return;
    meanings.set(key, { word, weight: word.rarity ** RARITY_POWER });
    const opensSentence = (words[at - 1]?.kind ?? "stop") === "stop";
    if (named.has(word.stem) || word.letters === "upper" || (word.letters === "mixed" && !opensSentence))
      topics.push(key);
  });
  return { skill, meanings, topics, weight: sum(meanings.values(), ({ weight }) => weight) };
}

function candidatesFor({ skill, meanings }: Sketch, holders: ReadonlyMap<number, Sketch[]>): Sketch[] {
  const leads = Array.from(meanings.keys(), (key) => holders.get(key) ?? [])
    .filter(({ length }) => length > 1)
    .toSorted((a, b) => a.length - b.length)
    .slice(0, MAX_LEADS);
  const votes = new Map<Sketch, number>();
  for (const lead of leads) {
    for (const other of lead.slice(0, MAX_SIBLINGS_PER_LEAD)) votes.set(other, (votes.get(other) ?? 0) + 1);
  }
  return [...votes]
    .filter(([other]) => other.skill.name !== skill.name)
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, MAX_COMPARED)
    .map(([other]) => other);
}

function areToldApart(a: Sketch, b: Sketch): boolean {
  return a.topics.some((key) => !b.meanings.has(key)) && b.topics.some((key) => !a.meanings.has(key));
}

function compare(own: Sketch, other: Sketch): Collision {
  const shared = [...own.meanings].filter(([key]) => other.meanings.has(key));
  const weight = sum(shared, ([key, mine]) => mine.weight + other.meanings.get(key)!.weight);
  return {
    skill: own.skill,
    sibling: other.skill,
    likeness: Math.round((100 * weight) / (own.weight + other.weight)) / 100,
    terms: shared
      .toSorted((a, b) => b[1].weight - a[1].weight)
      .slice(0, MAX_TERMS_SHOWN)
      .map(([, { word }]) => word.text),
  };
}
