import { stringify } from "yaml";
import { SCHEMAS_URL } from "../common/product.ts";
import type { Listing } from "./router.ts";

const HEADER = `# yaml-language-server: $schema=${SCHEMAS_URL}/skillci.json
# Requests that should and should not load this skill. \`skillgate test\` runs them.
# Replace these two with about ten of each, worded as your users would. Near misses teach the most.
`;

/** A skillci.yaml to start from. */
export function starterCases({ name, description }: Listing): string {
  const [purpose = ""] = description.split(/(?<=[.!?])\s|(?<=。)/);
  const cases = [
    { name: "asks for what the skill does", input: purpose || `Use the ${name} skill`, expected_trigger: true },
    { name: "asks for something else", input: "What is the tallest mountain in Peru?", expected_trigger: false },
  ];
  return HEADER + stringify({ skill: name, thresholds: { trigger_f1: 0.8 }, cases }, { lineWidth: 0 });
}
