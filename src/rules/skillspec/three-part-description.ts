import { characters } from "../../common/words.ts";
import { descriptionOf } from "../description/description.ts";
import { defineRule } from "../rule.ts";

const SHORTEST = 40;
const MOST_SENTENCES = 3;
const CROSS_REFERENCE = /\b(?:for|to)\b(?:(?!\b(?:for|to)\b).)*\b(?:use|see)\b|\binstead\b/i;

export const threePartDescription = defineRule({
  id: "three-part-description",
  category: "skillspec",
  severity: "off",
  summary: 'The description says what, then "Use when …", then "Produces …".',
  why: "SkillSpec asks for these in this order, in three sentences, plus at most one that points to another skill.",
  examples: {
    pass: [
      {
        description:
          "Fills in PDF forms. Use when a form needs completing. Produces a filled copy. For scans use `ocr` instead.",
      },
    ],
    fail: [{ description: "Fills in PDF forms. Use when a form needs completing." }],
  },
  *check(skill) {
    const description = descriptionOf(skill);
    if (!description) return;
    const { text, at } = description;
    const when = text.search(/\bUse (?:this skill |it )?when/i);
    const produces = text.search(/\bProduces?\b(?<!^\w+)/);
    const sentences = text.split(/(?<!\b(?:e\.g|i\.e|vs|etc))[.!?]["']?\s+(?=[A-Z])/);
    const allowed = MOST_SENTENCES + Number(CROSS_REFERENCE.test(sentences.at(-1) ?? ""));
    const faults = {
      "does not start with what the skill does": when === 0,
      'has no "Use when …"': when < 0,
      'has no "Produces …"': produces < 0,
      'has "Produces …" before "Use when …"': produces >= 0 && produces < when,
      "has too many sentences": sentences.length > allowed,
      [`has fewer than ${SHORTEST} characters`]: characters(text) < SHORTEST,
    };
    for (const [key, isFault] of Object.entries(faults)) {
      if (isFault)
        yield {
          key,
          at,
          message: `the description ${key}`,
          help: 'Write "Does X", "Use when Y" and "Produces Z" as three sentences.',
        };
    }
  },
});
