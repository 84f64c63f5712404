import { defineCollectionRule } from "../rule.ts";

export const triggerMiss = defineCollectionRule({
  id: "trigger-miss",
  category: "triggers",
  severity: "warning",
  summary: "A skill fires on the requests that its cases say it should, and on no others.",
  why: "The offline router is a heuristic, so a miss is a reason to look at the description and not a fact.",
});
