import { characters, count } from "../../common/words.ts";
import { defineRule } from "../rule.ts";
import { descriptionOf, wordCount } from "./description.ts";

export const descriptionTooLong = defineRule({
  id: "description-too-long",
  category: "description",
  severity: "off",
  summary: "The description stays within 80 words and 500 characters.",
  why: "Every description is sent with every request, and agents shorten the list when it is too long.",
  options: { "max-words": 80, "max-characters": 500 },
  examples: {
    pass: [{}],
    fail: [{ caption: "A description of 100 words.", description: "Fills in a form. ".repeat(25) }],
  },
  *check(skill, options) {
    const { text = "", at } = descriptionOf(skill) ?? {};
    if (wordCount(text) <= options["max-words"] && characters(text) <= options["max-characters"]) return;
    yield {
      at,
      message: `the description has ${count(wordCount(text), "word")} and ${count(characters(text), "character")}`,
      help: "Keep what it does and when to use it. Move how it works to the body.",
    };
  },
});
