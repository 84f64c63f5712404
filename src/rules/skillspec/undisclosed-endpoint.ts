import { code } from "../../common/words.ts";
import { undisclosedHosts } from "../../conformance/scripts.ts";
import { defineRule } from "../rule.ts";

export const undisclosedEndpoint = defineRule({
  id: "undisclosed-endpoint",
  category: "skillspec",
  severity: "off",
  summary: "SKILL.md names every host that a script calls.",
  why: "People decide whether to trust a skill from SKILL.md.",
  examples: {
    pass: [
      {
        body: "Gets blank forms from forms.example.com.",
        files: { "scripts/get.sh": "curl https://forms.example.com/blank" },
      },
    ],
    fail: [{ files: { "scripts/get.sh": "curl https://forms.example.com/blank" } }],
  },
  check: (skill) =>
    undisclosedHosts(skill).map((at) => ({
      file: at.file,
      at,
      key: at.subject,
      message: `${code(at.subject)} is called here, and SKILL.md does not say so`,
      help: "Name the host in SKILL.md, with what is sent to it.",
    })),
});
