import { defineCollectionRule } from "../rule.ts";

export const triggerF1 = defineCollectionRule({
  id: "trigger-f1",
  category: "triggers",
  severity: "error",
  summary: "A skill's trigger cases reach the `trigger_f1` that its skillci.yaml sets.",
  why: "The author chose the threshold. In a review, only newly missing it blocks.",
});
