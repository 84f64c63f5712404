import { defineRule } from "../rule.ts";
import { firstHits } from "./problems.ts";

export const riskyCommand = defineRule({
  id: "risky-command",
  category: "safety",
  severity: "note",
  summary: "Lists `sudo`, `chmod 777`, `rm -rf *`, well-known installers and writes to a second disk.",
  why: "Each has honest uses, and each deserves a reviewer's look.",
  examples: {
    pass: [{ body: "This needs no sudo access." }],
    fail: [{ body: "```sh\nsudo apt-get install qpdf\n```" }],
  },
  check: (skill) => firstHits(skill, "risky-command", "Have the agent ask before it does this."),
});
