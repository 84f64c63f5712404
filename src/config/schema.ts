import * as z from "zod/mini";
import { AGENT_IDS } from "../agents/agents.ts";
import { CAPABILITY_KINDS, kindsOf } from "../capabilities/capability.ts";
import { RULES } from "../rules/index.ts";
import { type Options, type Rule, SEVERITIES } from "../rules/rule.ts";
import { DIMENSIONS } from "../score/dimensions.ts";
import { type Choices, FAIL_ON, GATE_ON, MAX_LEVEL, type RuleSetting } from "./config.ts";
import { PROFILE_NAMES } from "./profiles.ts";

const severity = z.enum([...SEVERITIES, "off"]);
const points = z.int().check(z.gte(0), z.lte(100));
const weight = z.number().check(z.gte(0.01));
const word = z.string().check(z.minLength(1));
const words = listOf(word);

/** One item stands for a list of it. */
function listOf<Item>(item: z.ZodMiniType<Item>) {
  return z.pipe(
    z.transform((value) => (typeof value === "string" ? [value] : value)),
    z.array(item),
  );
}

function optionLike(standard: Options[string]): z.ZodMiniType<Options[string]> {
  if (typeof standard === "number") return z.number().check(z.gte(0));
  return typeof standard === "boolean" ? z.boolean() : words;
}

/** `rule: warning` is short for `rule: { severity: warning }`. */
function settingOf(rule: Rule): z.ZodMiniType<RuleSetting> {
  const options = Object.entries(rule.options ?? {}).map(
    ([name, standard]) => [name, z.optional(optionLike(standard))] as const,
  );
  const longForm = z.strictObject({ ...Object.fromEntries(options), severity: z.optional(severity) });
  return z.pipe(
    z.pipe(
      z.transform((value) => (typeof value === "object" ? value : { severity: value })),
      longForm,
    ),
    z.transform(({ severity: chosen, ...rest }) => ({ severity: chosen, options: rest })),
  );
}

const rules = z.strictObject(Object.fromEntries(RULES.map((rule) => [rule.id, z.exactOptional(settingOf(rule))])));

export const fileSchema = z.partial(
  z.strictObject({
    profile: z.enum(PROFILE_NAMES),
    targets: listOf(z.enum(AGENT_IDS)),
    advisories: word,
    links: z.boolean(),
    include: words,
    exclude: words,
    "fail-on": z.enum(FAIL_ON),
    "gate-on": z.enum(GATE_ON),
    "min-score": points,
    "max-drop": points,
    "min-level": z.int().check(z.gte(0), z.lte(MAX_LEVEL)),
    "context-budget": z.int().check(z.gte(0)),
    "gate-capabilities": listOf(z.enum(["all", ...CAPABILITY_KINDS])),
    weights: z.strictObject({ D1: weight, D2: weight, D3: weight, D4: weight, D5: weight }),
    rules,
    overrides: z.array(z.strictObject({ paths: words, rules })),
  }),
);

export function choicesOf(file: z.output<typeof fileSchema>): Choices {
  const {
    "fail-on": failOn,
    "gate-on": gateOn,
    "min-score": minScore,
    "max-drop": maxDrop,
    "min-level": minLevel,
    "context-budget": contextBudget,
    "gate-capabilities": kinds,
    advisories,
    ...rest
  } = file;
  const gate = {
    failOn,
    gateOn,
    minScore,
    maxDrop,
    minLevel,
    contextBudget,
    gateCapabilities: kinds && kindsOf(kinds),
  };
  return { ...rest, ...gate, advisoriesPath: advisories };
}

/** The keys that are valid in the map at `path`. */
export function keysAt(path: readonly PropertyKey[]): string[] {
  const last = path.at(-1);
  if (last === undefined) return Object.keys(fileSchema.shape);
  if (last === "rules") return Object.keys(rules.shape);
  if (last === "weights") return [...DIMENSIONS];
  if (typeof last === "number") return ["paths", "rules"];
  return ["severity", ...Object.keys(RULES.find(({ id }) => id === last)?.options ?? {})];
}
