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
    for (const { file, how, ...at } of hiddenIn(skill)) {
      const key = file.text.slice(Math.max(0, at.start - 8), at.end + 8);
      if (how === "split-word")
        yield { file, at, key, message: "an invisible character splits this word", help: "Type the word again." };
    }
  },
});
