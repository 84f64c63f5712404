import { count } from "../../common/words.ts";
import { defineRule } from "../rule.ts";
import { descriptionOf, isRoutedByDescription, wordCount } from "./description.ts";

export const descriptionTooShort = defineRule({
  id: "description-too-short",
  category: "description",
  severity: "warning",
  summary: "The description has enough words to choose the skill by.",
  why: "An agent matches a request against the description alone. Two Chinese or Japanese characters count as a word.",
  options: { "min-words": 6 },
  examples: {
    pass: [{ description: "当用户需要填写表格时，按数据表逐项填写。" }],
    fail: [{ description: "PDF helper." }],
  },
  *check(skill, options) {
    const description = descriptionOf(skill);
    const words = wordCount(description?.text ?? "");
    if (!description || words >= options["min-words"] || !isRoutedByDescription(skill)) return;
    yield {
      at: description.at,
      message: `the description has only ${count(words, "word")}`,
      help: "Say what the skill does, and name the requests that call for it.",
    };
  },
});
