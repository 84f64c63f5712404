import { XML_TAG } from "../../agents/conditions.ts";
import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";
import { descriptionOf } from "./description.ts";

export const descriptionMarkup = defineRule({
  id: "description-markup",
  category: "description",
  severity: "off",
  summary: "The description has nothing that looks like an XML tag.",
  why: "Agents list skills inside XML, and claude.ai refuses a description with a tag in it.",
  examples: {
    pass: [{ description: "Converts CSV -> PDF when a table has > 10 rows." }],
    fail: [{ description: "Fills in <form> when the user asks." }],
  },
  *check(skill) {
    const { text = "", at } = descriptionOf(skill) ?? {};
    const [tag] = XML_TAG.exec(text) ?? [];
    if (tag) yield { at, message: `${code(tag)} reads as an XML tag`, help: "Write it without the angle brackets." };
  },
});
