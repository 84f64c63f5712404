import { groupBy } from "../../common/collections.ts";
import { count } from "../../common/words.ts";
import { hiddenIn } from "../../safety/hidden.ts";
import { defineRule } from "../rule.ts";

export const invisibleCharacter = defineRule({
  id: "invisible-character",
  category: "safety",
  severity: "warning",
  summary: "No invisible character splits a word.",
  why: "It breaks commands and searches, and is a known way past keyword filters. Joiners in emoji, and in scripts that need them, are fine.",
  examples: {
    pass: [{ body: "می‌خواهم" }],
    fail: [{ caption: "A zero-width space inside a word.", body: "Run qp\u200Bdf." }],
  },
  *check(skill) {
    const splits = hiddenIn(skill).filter(({ how }) => how === "split-word");
    for (const [file, places] of groupBy(splits, (place) => place.file)) {
      const more = places.length > 1 ? `, and ${count(places.length - 1, "other")} in this file` : "";
      yield {
        file,
        at: places[0],
        message: `an invisible character splits this word${more}`,
        help: "Type the word again.",
      };
    }
  },
});
