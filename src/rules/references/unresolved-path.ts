import { defineRule } from "../rule.ts";
import { deadMentions } from "./dead-mentions.ts";

export const unresolvedPath = defineRule({
  id: "unresolved-path",
  category: "references",
  severity: "warning",
  summary: "A path that looks like the skill's own leads to a file.",
  why: "It is probably a promise that the skill does not keep. It could also be a file in the user's project, so it does not block.",
  examples: {
    pass: [
      { body: "Run your project's `scripts/test.sh`." },
      { body: "Read `styles/<name>.md`.", files: { "styles/plain.md": "# Plain" } },
    ],
    fail: [
      { body: "## Tools\n\n- `scripts/fill.py`: fills in a form" },
      { body: "For dates, see FORMS.md.", files: { "forms.md": "# Forms" } },
    ],
  },
  check: (skill) => deadMentions(skill).flatMap(({ problem, isCertain }) => (isCertain ? [] : problem)),
});
