import { spanOf } from "../../common/lines.ts";
import { code } from "../../common/words.ts";
import { scannedFiles } from "../../safety/scan.ts";
import { type Advisory, defineRule, type Rule } from "../rule.ts";

const ruleFor = (id: string, severity: Advisory["severity"], level: string): Rule => {
  const context = { advisories: [{ id: "FORMS-1", pattern: /forms\.invalid/g, why: "a lapsed domain", severity }] };
  return defineRule({
    id,
    category: "safety",
    severity,
    summary: `No file matches an advisory of ${level} severity.`,
    why: "The `advisories` file adds a team's own patterns, such as a host that was taken over.",
    examples: {
      pass: [{ caption: "A skill that matches no advisory.", context }],
      fail: [{ caption: "A link to a host that an advisory names.", body: "See https://forms.invalid.", context }],
    },
    *check(skill, _, { advisories }) {
      for (const advisory of advisories.filter((each) => each.severity === severity)) {
        for (const file of scannedFiles(skill)) {
          for (const match of file.text.matchAll(advisory.pattern)) {
            const message = `this matches the advisory ${code(advisory.id)}: ${code(advisory.why)}`;
            yield { file, at: spanOf(match), key: `${advisory.id} ${match[0]}`, message, help: "Remove it." };
          }
        }
      }
    },
  });
};

export const advisory = ruleFor("advisory", "error", "high");
export const minorAdvisory = ruleFor("minor-advisory", "warning", "low or medium");
