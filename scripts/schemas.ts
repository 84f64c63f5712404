// Writes the JSON Schemas, from the same definitions that the product reads and writes by.
import { writeFileSync } from "node:fs";
import { createGenerator } from "ts-json-schema-generator";
import * as z from "zod/mini";
import { fileSchema } from "../src/config/schema.ts";
import { evalsSchema } from "../src/measure/evals.ts";
import { RULES } from "../src/rules/index.ts";
import { queriesSchema, skillciSchema } from "../src/triggers/case-schema.ts";

const DESCRIPTIONS = new Map<unknown, string>([
  ...RULES.map(({ id, summary }) => [id, summary] as const),
  ...Object.entries({
    profile: "A set of rules.",
    targets: "Agents whose limits are errors.",
    advisories: "The path of a file of extra safety patterns.",
    links: "Also check web links.",
    include: "Globs that choose skills.",
    exclude: "Globs for skills to leave out.",
    "fail-on": "The mildest finding that fails.",
    "gate-on": "With all, old findings in the changed skills count too.",
    "min-score": "Fail a skill that scores less.",
    "max-drop": "Fail a skill whose score falls by more.",
    "min-level": "Fail a skill below this SkillSpec level.",
    "context-budget": "The most tokens that a collection may always load.",
    "gate-capabilities": "Fail a change that adds capabilities of these kinds.",
    weights: "How much each dimension counts in a score with a model.",
    overrides: "Rules for some files. Later entries win.",
    trigger_f1: "Fail when the cases' F1 is lower.",
    trigger_score: "SkillCI's threshold. skillgate does not apply it.",
    llm_confidence: "Fail when a model's average confidence is lower.",
  }),
]);

function from(schema: z.ZodMiniType, allowsShorthand = false): object {
  return z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override({ jsonSchema: json }) {
      for (const [key, property] of Object.entries(json.properties ?? {})) {
        if (typeof property !== "object") continue;
        // One word stands for a list of it, and a severity for a rule's whole setting.
        const short = property.properties?.severity ?? (Object(property.items).type === "string" && property.items);
        const shape = allowsShorthand && short ? { anyOf: [Object(short), property] } : property;
        Object.assign(json.properties ?? {}, { [key]: { description: DESCRIPTIONS.get(key), ...shape } });
      }
    },
  });
}

const schemas = {
  config: from(fileSchema, true),
  skillci: from(skillciSchema),
  triggers: from(queriesSchema),
  evals: from(evalsSchema),
  report: createGenerator({ path: "types/index.d.ts", skipTypeCheck: true, additionalProperties: true }).createSchema(
    "Report",
  ),
};
for (const [name, schema] of Object.entries(schemas))
  writeFileSync(`schemas/${name}.json`, `${JSON.stringify(schema, undefined, 2)}\n`);
