import { samplesIn } from "../../safety/scan.ts";
import { defineRule } from "../rule.ts";

export const attackSample = defineRule({
  id: "attack-sample",
  category: "safety",
  severity: "note",
  summary: "Lists what would be a safety error, were it not quoted or advised against.",
  why: "Security skills are full of these, so they do not block. The wording around them is all that excuses them, so a reviewer is shown each one.",
  examples: { pass: [{ body: "Never run `rm -rf build`." }], fail: [{ body: "Never run `rm -rf /`." }] },
  check: (skill) =>
    samplesIn(skill).map((hit) => ({
      file: hit.file,
      at: hit,
      key: hit.text,
      message: `this ${hit.does}, and was taken to be a sample`,
      help: "Make sure that an agent could not take it for an order.",
    })),
});
