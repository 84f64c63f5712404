import { code } from "../../common/words.ts";
import { surpriseWrites } from "../../conformance/scripts.ts";
import { defineRule } from "../rule.ts";

export const surpriseWrite = defineRule({
  id: "surprise-write",
  category: "skillspec",
  severity: "off",
  summary: "A script writes to no fixed path that SKILL.md does not name.",
  why: "SkillSpec's scripts read input and print output.",
  examples: {
    pass: [{ files: { "scripts/fill.py": 'open(sys.argv[1], "w")' } }],
    fail: [{ files: { "scripts/setup.sh": "echo 'alias fill=qpdf' >> ~/.bashrc" } }],
  },
  check: (skill) =>
    surpriseWrites(skill).map((at) => ({
      file: at.file,
      at,
      key: at.subject,
      message: `${code(at.subject)} is written here, and SKILL.md does not say so`,
      help: "Print the result, take the path as an argument, or name the file in SKILL.md.",
    })),
});
