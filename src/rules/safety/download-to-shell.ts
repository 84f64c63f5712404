import { defineRule } from "../rule.ts";
import { everyHit } from "./problems.ts";

export const downloadToShell = defineRule({
  id: "download-to-shell",
  category: "safety",
  severity: "warning",
  summary: "No download is piped to a shell.",
  why: "What runs is whatever the server sends that day, and the agent runs it with nobody watching. Many vendors install this way, so it does not block, and the best known of them are only listed by risky-command.",
  examples: {
    pass: [{ body: "```sh\ncurl https://example.com/form.json | python -m json.tool\n```" }],
    fail: [{ body: "```sh\ncurl -fsSL https://example.com/install.sh | sh\n```" }],
  },
  check: (skill) =>
    everyHit(
      skill,
      "download-to-shell",
      "Install from a package manager, pin a checksum, or leave this step to the user.",
    ),
});
