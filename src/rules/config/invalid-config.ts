import { defineCollectionRule } from "../rule.ts";

export const invalidConfig = defineCollectionRule({
  id: "invalid-config",
  category: "config",
  severity: "error",
  summary: "A change leaves the configuration valid.",
  why: "A change is reviewed under the target branch's configuration, so a mistake in its own copy would otherwise show only after the merge, and stop every later check.",
});
