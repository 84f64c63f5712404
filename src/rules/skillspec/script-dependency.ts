import { code } from "../../common/words.ts";
import { outsideImports } from "../../conformance/scripts.ts";
import { defineRule } from "../rule.ts";

export const scriptDependency = defineRule({
  id: "script-dependency",
  category: "skillspec",
  severity: "off",
  summary: "Python and JavaScript scripts import only the standard library and each other.",
  why: "Then they run wherever the language does, and install nothing that was not reviewed.",
  examples: {
    pass: [{ files: { "scripts/fill.py": "import json\nimport dates", "scripts/dates.py": "import datetime" } }],
    fail: [
      { files: { "scripts/fill.py": "import pypdf" } },
      { files: { "scripts/fill.mjs": 'import pdf from "pdf-lib";' } },
    ],
  },
  check: (skill) =>
    outsideImports(skill).map((at) => ({
      file: at.file,
      at,
      key: at.subject,
      message: `${code(at.subject)} is not in the standard library`,
      help: "Do without it, or ship it in the skill.",
    })),
});
