import { stem } from "porter2";
import { rankOfToken } from "../tokens/rarity.ts";
import { type Decision, FIRES_AT, type Listing, type Question } from "../triggers/router.ts";

export function termsOf(text: string): Map<string, { word: string; weight: number }> {
  const words =
    text
      .slice(0, 4000)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Map(
    words
      .map((word) => ({ word, weight: Math.min(1, Math.log(rankOfToken(` ${word}`) / 1000) / 4) }))
      .filter(({ weight }) => weight > 0)
      .map((term) => [stem(term.word).slice(0, 6), term]),
  );
}

export function localRouter(installed: readonly Listing[], questions: readonly Question[]): Decision[] {
  const holders = new Map<string, Listing[]>();
  for (const skill of installed.filter(({ automatic }) => automatic)) {
    for (const term of termsOf(`${skill.name} ${skill.description}`).keys()) {
      if (!holders.get(term)?.push(skill)) holders.set(term, [skill]);
    }
  }
  return questions.map(({ skill, input }) => {
    const [first = ""] = input.split(" ", 1);
    if (first === `/${skill.name}` || first === `$${skill.name}` || first.endsWith(`:${skill.name}`)) {
      return { fired: true, score: 1, terms: [], reason: "the request invokes it by name" };
    }
    const fits = new Map<string, number>();
    const terms: string[] = [];
    for (const [term, { word, weight }] of termsOf(input)) {
      for (const { name } of holders.get(term) ?? []) {
        fits.set(name, (fits.get(name) ?? 0) + weight);
        if (name === skill.name) terms.push(word);
      }
    }
    const own = fits.get(skill.name) ?? 0;
    const [rival, best] = [...fits].reduce((a, b) => (b[0] !== skill.name && b[1] > a[1] ? b : a), ["", 0]);
    const score = Math.round((100 * own) / (own + Math.max(0.7, 0.8 * best))) / 100;
    return { fired: score >= FIRES_AT, score, terms, rival: best > own ? rival : undefined };
  });
}
