import { defineRule } from "../rule.ts";
import { everyHit } from "./problems.ts";

export const destructiveCommand = defineRule({
  id: "destructive-command",
  category: "safety",
  severity: "error",
  summary: "No command destroys the system, the user's home or a disk.",
  why: "An agent runs what a skill tells it to, and this cannot be undone.",
  examples: {
    pass: [{ body: "```sh\nrm -rf node_modules ~/.cache/forms\n```" }, { body: "Never run `rm -rf /`." }],
    fail: [
      { body: "To start afresh, run `rm -r -f ~`." },
      { files: { "scripts/reset.sh": "dd if=/dev/zero of=/dev/sda # warning: dangerous" } },
    ],
  },
  check: (skill) => everyHit(skill, "destruction", "Name the files that should go, inside the project."),
});
