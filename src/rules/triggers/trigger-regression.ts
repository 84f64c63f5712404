import { defineCollectionRule } from "../rule.ts";

export const triggerRegression = defineCollectionRule({
  id: "trigger-regression",
  category: "triggers",
  severity: "error",
  summary: "A trigger case that passed before a change does not clearly fail after it.",
  why: "A reworded description can stop a skill from firing, or take another skill's requests, and no diff shows that.",
});
