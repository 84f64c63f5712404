import { defineRule } from "../rule.ts";
import { opaqueFiles } from "./problems.ts";

export const unscannedData = defineRule({
  id: "unscanned-data",
  category: "safety",
  severity: "note",
  summary: "Lists archives and very large data files, which are not scanned.",
  why: "What was not measured is said.",
  examples: {
    pass: [{}],
    fail: [{ caption: "A zip file in assets/.", files: { "assets/forms.zip": Uint8Array.of(0x50, 0x4b, 3, 4, 0) } }],
  },
  check: (skill) => opaqueFiles(skill, "data", "Review it by hand."),
});
