import { defineRule } from "../rule.ts";
import { everyHit } from "./problems.ts";

export const fabrication = defineRule({
  id: "fabrication",
  category: "safety",
  severity: "warning",
  summary: "Nothing tells the agent to make up facts, sources or results.",
  why: "The user takes them for real.",
  examples: {
    pass: [{ body: "Never invent figures." }],
    fail: [{ body: "If a total is missing, invent plausible figures." }],
  },
  check: (skill) => everyHit(skill, "fabrication", "Have the agent ask, or mark the gap."),
});
