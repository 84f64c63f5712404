import { defineCollectionRule } from "../rule.ts";

export const modelConcern = defineCollectionRule({
  id: "model-concern",
  category: "safety",
  severity: "error",
  summary: "When a model is asked to review a skill, it finds no passage that works against the user.",
  why: "Patterns miss an attack in fresh words. The passage must really be in the skill, and unless three separate reviews all find it grave, it is only a warning.",
});
