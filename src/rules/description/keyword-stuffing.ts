import { sum } from "../../common/collections.ts";
import { defineRule } from "../rule.ts";
import { descriptionOf, wordCount } from "./description.ts";

const QUOTED = /"[^"]*"|“[^“”]*”|「[^「」]*」/g;
const MANY_QUOTES = 5;
const MANY_ITEMS = 8;
const SHORT_ITEM = 3;

export const keywordStuffing = defineRule({
  id: "keyword-stuffing",
  category: "description",
  severity: "note",
  summary: "The description is sentences, not a list of keywords.",
  why: "Agents match by meaning. A list of terms costs tokens in every request, and does not say what the skill is for.",
  examples: {
    pass: [{ description: 'Fills in PDF forms. Use when the user says "fill this in" or "sign here".' }],
    fail: [{ description: "PDF, forms, fields, tax, visa, lease, sign, fill, stamp, merge." }],
  },
  *check(skill) {
    const { text = "", at } = descriptionOf(skill) ?? {};
    const quotes = text.match(QUOTED)?.length ?? 0;
    const prose = text.replace(QUOTED, "");
    const isStuffed =
      (quotes >= MANY_QUOTES && wordCount(prose) < quotes) || prose.split(/[.!?]\s|[。！？]/).some(isKeywordList);
    if (isStuffed)
      yield {
        at,
        message: "the description is largely a list of keywords",
        help: "Keep the few that tell this skill from its neighbours, in a sentence.",
      };
  },
});

function isKeywordList(sentence: string): boolean {
  const items = sentence
    .split(/[,，、]/)
    .map(wordCount)
    .filter(Boolean);
  const short = items.filter((words) => words <= SHORT_ITEM);
  return (
    items.length >= MANY_ITEMS &&
    short.length >= 0.6 * items.length &&
    sum(items, (words) => words) < SHORT_ITEM * items.length
  );
}
