import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";
import { descriptionOf } from "./description.ts";

// Only a catch-all that nothing narrows: "any task involving PDFs" is specific.
const CATCH_ALL =
  /(?<!\bnot? (?:\w+ )?)\b(?:use (?:\w+ ){0,2}(?:for|on|with)|helps? with|handles?|(?:can )?do(?:es)?) (?:anything|everything|(?:all|any|every) (?:kinds? of )?(?:tasks?|requests?|questions?|files?|things?))(?= ?(?:[.,;!]|$|and\b|the user\b|you\b))|\bgeneral[ -]purpose (?:skill|helper|assistant)\b|(?:所有|任何|一切)(?:任务|请求|问题)(?:[。，]|$)|通用(?:助手|技能)|あらゆるタスク/i;

export const descriptionTooBroad = defineRule({
  id: "description-too-broad",
  category: "description",
  severity: "warning",
  summary: "The description does not claim every request.",
  why: "A skill that claims everything is loaded when it cannot help, and takes requests from the skills that can.",
  examples: {
    pass: [{ description: "Use for any task that involves a PDF form." }],
    fail: [{ description: "A general-purpose helper. Use it for anything." }],
  },
  *check(skill) {
    const { text = "", at } = descriptionOf(skill) ?? {};
    const [claim] = CATCH_ALL.exec(text) ?? [];
    if (claim)
      yield { at, message: `${code(claim)} claims every request`, help: "Name the requests that this skill is for." };
  },
});
