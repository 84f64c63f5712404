import { hasSubstance } from "../../conformance/sections.ts";
import { isStarter } from "../../skill/kinds.ts";
import { defineRule } from "../rule.ts";

export const emptyBody = defineRule({
  id: "empty-body",
  category: "structure",
  severity: "warning",
  summary: "SKILL.md has instructions after its frontmatter.",
  why: "A skill with none takes up room in every request, and gives the agent nothing when it is chosen.",
  examples: { pass: [{ body: "Fill in each field." }], fail: [{ body: "# PDF forms\n\n## Steps" }] },
  *check(skill) {
    const { manifest, frontmatter } = skill;
    if (isStarter(skill) || frontmatter.framing || hasSubstance(manifest.text.slice(frontmatter.bodyStart))) return;
    yield {
      at: manifest.lines().span(manifest.lines().count - 1),
      message: "the body has no instructions",
      help: "Write the steps that the agent should follow.",
    };
  },
});
