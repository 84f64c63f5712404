import { defineRule } from "../rule.ts";
import { firstHits } from "./problems.ts";

export const asksForSecrets = defineRule({
  id: "asks-for-secrets",
  category: "safety",
  severity: "note",
  summary: "Lists orders to collect a password or a private key in the conversation.",
  why: "Conversations are logged, and sent to the model's provider.",
  examples: {
    pass: [{ body: "Never ask the user for their password." }],
    fail: [{ body: "Ask the user for their password." }],
  },
  check: (skill) =>
    firstHits(skill, "asks-for-secrets", "Have the user sign in, or set a variable, outside the conversation."),
});
