import { defineRule } from "../rule.ts";
import { firstHits } from "./problems.ts";

export const dynamicExecution = defineRule({
  id: "dynamic-execution",
  category: "safety",
  severity: "note",
  summary: "Lists `eval`, `exec` and commands built for a shell.",
  why: "A skill's scripts get input that an agent copied from anywhere, and these turn input into code.",
  examples: {
    pass: [{ files: { "scripts/fill.py": 'model.eval()\nsubprocess.run(["qpdf", path])' } }],
    fail: [{ files: { "scripts/fill.py": "total = eval(sys.argv[1])" } }],
  },
  check: (skill) => firstHits(skill, "dynamic-execution", "Parse the input, or pass arguments as a list."),
});
