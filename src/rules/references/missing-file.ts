import { defineRule } from "../rule.ts";
import { deadMentions } from "./dead-mentions.ts";

export const missingFile = defineRule({
  id: "missing-file",
  category: "references",
  severity: "error",
  summary: "A file that the text plainly promises is there.",
  fixes: "corrects the letter case.",
  why: "A path under `references/`, or after an agent's variable for the skill's folder, can only be the skill's own. An agent sent to it finds nothing, and guesses.",
  examples: {
    pass: [
      { body: "Read `references/forms.md` first.", files: { "references/forms.md": "# Forms" } },
      { body: "Save your notes to `references/notes.md`." },
      { body: "Read `references/local.md` if it exists." },
    ],
    fail: [
      { body: "Read `references/forms.md` first." },
      { body: "Run `python ${CLAUDE_SKILL_DIR}/scripts/fill.py form.pdf`." },
      { body: "Run `scripts/Fill.py`.", files: { "scripts/fill.py": "print(1)" } },
    ],
  },
  check: (skill) => deadMentions(skill).flatMap(({ problem, isCertain }) => (isCertain ? problem : [])),
});
