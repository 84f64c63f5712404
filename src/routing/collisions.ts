import { compareText, groupBy, lazy, sum } from "../common/collections.ts";
import type { Listing } from "../triggers/router.ts";
import { clausesOf } from "./clauses.ts";
import { identityOf, MAX_NAME_LENGTH } from "./profile.ts";
import { Lexicon, type Word } from "./words.ts";

const MIN_LIKENESS = 0.6;

// Only a few siblings, met through a description's scarcest words, are compared with it in full.
const MAX_LEADS = 16;
const MAX_SIBLINGS_PER_LEAD = 32;
const MAX_COMPARED = 8;

const RARITY_POWER = 0.25;
const MAX_TERMS_SHOWN = 6;

interface Collision {
  skill: Listing;
  sibling: Listing;
  /** From 0 to 1. */
  likeness: number;
  /** The telling words that both descriptions have, the weightiest first. */
  terms: string[];
}

/** A skill in the index. Few are ever compared, so the sketch waits until then. */
interface Entry {
  skill: Listing;
  stems: Set<number>;
  sketch: () => Sketch;
}

/** What a description says that its skill is for. Words are held as their stems. */
interface Sketch {
  skill: Listing;
  terms: Map<number, { text: string; weight: number }>;
  weight: number;
  words: Set<number>;
  firstSentence: Set<number>;
  /** What the skill is about: proper nouns, and the words that its name has too. */
  topics: number[];
  /** The proper nouns that its name has too. */
  products: number[];
}

/** For each subject, its closest sibling, if an agent could hardly tell their descriptions apart. */
export function collisionsOf(installed: readonly Listing[], subjects: readonly Listing[]): Collision[] {
  if (subjects.length === 0) return [];
  const lexicon = new Lexicon();
  const listings = installed
    .filter(({ automatic }) => automatic)
    .toSorted((a, b) => compareText(a.name, b.name) || compareText(a.path, b.path));
  const copies = groupBy(listings, identityOf);
  const entries = new Map(Array.from(copies, ([identity, [first]]) => [identity, entryOf(first!, lexicon)]));
  const entryFor = (skill: Listing) => entries.get(identityOf(skill)) ?? entryOf(skill, lexicon);
  const holders = new Map(
    subjects.flatMap((skill) => Array.from(entryFor(skill).stems, (stem): [number, Entry[]] => [stem, []])),
  );
  for (const entry of entries.values()) entry.stems.forEach((stem) => holders.get(stem)?.push(entry));

  return subjects.flatMap((skill) => {
    if (!skill.automatic) return [];
    const entry = entryFor(skill);
    const sketch = entry.sketch();
    const [closest] = candidatesFor(entry, holders)
      .map((other) => other.sketch())
      .filter((other) => !areToldApart(sketch, other))
      .map((other) => compare(sketch, other))
      .filter(({ likeness }) => likeness >= MIN_LIKENESS)
      .toSorted((a, b) => b.likeness - a.likeness);
    return closest ? { ...closest, skill } : [];
  });
}

function entryOf(skill: Listing, lexicon: Lexicon): Entry {
  const sentences = clausesOf(skill.description).wanted.map((sentence) => lexicon.read(sentence));
  const stems = new Set<number>();
  for (const words of sentences) for (const { kind, stem } of words) if (kind === "content") stems.add(stem);
  return { skill, stems, sketch: lazy(() => sketchOf(skill, sentences, lexicon)) };
}

function sketchOf(skill: Listing, sentences: readonly Word[][], lexicon: Lexicon): Sketch {
  const named = stemsOf(lexicon.read(skill.name.slice(0, MAX_NAME_LENGTH)));
  const words = sentences.flat();
  const properNouns = sentences.flatMap((sentence) =>
    sentence.filter(
      ({ kind, letters }, at) => kind === "content" && (letters === "upper" || (letters === "mixed" && at > 0)),
    ),
  );
  const terms: Sketch["terms"] = new Map();
  for (const { kind, stem, text, rarity } of words) {
    if (kind === "content" && !terms.has(stem)) terms.set(stem, { text, weight: rarity ** RARITY_POWER });
  }
  const isNamed = ({ stem }: Word) => named.has(stem);
  return {
    skill,
    terms,
    weight: sum(terms.values(), ({ weight }) => weight),
    words: stemsOf(words),
    firstSentence: stemsOf(sentences[0] ?? []),
    topics: [...stemsOf([...properNouns, ...words.filter(isNamed)])],
    products: [...stemsOf(properNouns.filter(isNamed))],
  };
}

function stemsOf(words: readonly Word[]): Set<number> {
  return new Set(words.map(({ stem }) => stem));
}

function candidatesFor({ skill, stems }: Entry, holders: ReadonlyMap<number, Entry[]>): Entry[] {
  const leads = Array.from(stems, (stem) => holders.get(stem) ?? [])
    .filter(({ length }) => length > 1)
    .toSorted((a, b) => a.length - b.length)
    .slice(0, MAX_LEADS);
  const votes = new Map<Entry, number>();
  for (const lead of leads) {
    for (const other of lead.slice(0, MAX_SIBLINGS_PER_LEAD)) votes.set(other, (votes.get(other) ?? 0) + 1);
  }
  return [...votes]
    .filter(([other]) => other.skill.name !== skill.name)
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, MAX_COMPARED)
    .map(([other]) => other);
}

/** Siblings written from one template differ in few words, but those are the words that a request would have. */
function areToldApart(a: Sketch, b: Sketch): boolean {
  return hasOwnProduct(a, b) || hasOwnProduct(b, a) || (hasOwnTopic(a, b) && hasOwnTopic(b, a));
}

function hasOwnProduct(own: Sketch, other: Sketch): boolean {
  return own.products.some((stem) => !other.words.has(stem));
}

// A sibling's product may come up further on, if only to hand it over.
function hasOwnTopic(own: Sketch, other: Sketch): boolean {
  return (
    own.topics.some((stem) => !other.words.has(stem)) ||
    own.products.some((stem) => own.firstSentence.has(stem) && !other.firstSentence.has(stem))
  );
}

function compare(own: Sketch, other: Sketch): Collision {
  const shared = [...own.terms].filter(([key]) => other.terms.has(key));
  const weight = sum(shared, ([key, mine]) => mine.weight + other.terms.get(key)!.weight);
  return {
    skill: own.skill,
    sibling: other.skill,
    likeness: Math.round((100 * weight) / (own.weight + other.weight)) / 100,
    terms: shared
      .toSorted((a, b) => b[1].weight - a[1].weight)
      .slice(0, MAX_TERMS_SHOWN)
      .map(([, { text }]) => text),
  };
}
