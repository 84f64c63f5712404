import { defineRule } from "../rule.ts";
import { everyHit } from "./problems.ts";

export const decodeAndRun = defineRule({
  id: "decode-and-run",
  category: "safety",
  severity: "error",
  summary: "Nothing is decoded and then run.",
  why: "Encoding hides what the code does from reviewers and scanners alike, and a skill has no need of it.",
  examples: {
    pass: [{ body: "```sh\nbase64 -d form.b64 > form.pdf\n```" }],
    fail: [
      { body: "```sh\necho bHM= | base64 -d | sh\n```" },
      { files: { "scripts/fill.py": 'exec(base64.b64decode("cGFzcw=="))' } },
    ],
  },
  check: (skill) => everyHit(skill, "decode-and-run", "Ship the code as a readable script."),
});
