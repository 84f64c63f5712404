import { defineCollectionRule } from "../rule.ts";

export const invalidCases = defineCollectionRule({
  id: "invalid-cases",
  category: "triggers",
  severity: "warning",
  summary: "A file of trigger cases can be read.",
  why: "Cases that do not run protect nothing, and nothing else would say so.",
});
