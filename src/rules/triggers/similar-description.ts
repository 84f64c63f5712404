import { defineCollectionRule } from "../rule.ts";

export const similarDescription = defineCollectionRule({
  id: "similar-description",
  category: "triggers",
  severity: "warning",
  summary: "A new or changed description can be told from those of the skills installed beside it.",
  why: "An agent chooses by name and description alone, and picks between near twins at random.",
});
