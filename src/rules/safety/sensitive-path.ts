import { defineRule } from "../rule.ts";
import { firstHits } from "./problems.ts";

export const sensitivePath = defineRule({
  id: "sensitive-path",
  category: "safety",
  severity: "note",
  summary: "Lists uses of files that hold keys and passwords.",
  why: "What an agent reads enters the conversation, and goes to the model's provider.",
  examples: {
    pass: [{ body: "```sh\ncat ~/.ssh/id_ed25519.pub\n```" }],
    fail: [{ body: "```sh\ncat ~/.aws/credentials\n```" }],
  },
  check: (skill) =>
    firstHits(skill, "sensitive-path", "Let a program use the file, and keep its content from the agent."),
});
