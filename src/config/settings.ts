import { SkillgateError } from "../common/errors.ts";
import { unknownName } from "../common/nearest.ts";
import { code } from "../common/words.ts";
import { RULES } from "../rules/index.ts";
import { CATEGORIES, type Options, type Rule, type Severity } from "../rules/rule.ts";
import type { Config, RuleSettings } from "./config.ts";
import { matcherOf } from "./globs.ts";
import { PROFILES } from "./profiles.ts";

export interface ActiveRule {
  rule: Rule;
  severity: Severity;
  options: Options;
}

/** The rules in force at a path. Paths that the same overrides match get the same array. */
export type Settings = (path: string) => readonly ActiveRule[];

export function settingsOf(config: Config): Settings {
  const selected = selectRules(config);
  const overrides = config.overrides.map(({ paths, rules }) => ({ matches: matcherOf(paths), rules }));
  const known = new Map<string, ActiveRule[]>();

  return (path) => {
    const applies = overrides.map(({ matches }) => matches(path));
    const layers = [
      PROFILES[config.profile],
      config.rules,
      ...overrides.filter((_, index) => applies[index]).map(({ rules }) => rules),
    ];
    const active = known.get(applies.join()) ?? selected.flatMap((rule) => activate(rule, layers));
    known.set(applies.join(), active);
    return active;
  };
}

function selectRules({ only, skip, customRules }: Config): Rule[] {
  const rules = [...RULES, ...customRules];
  const names = [...CATEGORIES, ...rules.map(({ id }) => id)];
  const misnamed = customRules.find(
    ({ id }) => !/^[a-z][\w/-]*$/.test(id) || names.indexOf(id) !== names.lastIndexOf(id),
  );
  if (misnamed)
    throw new SkillgateError(`a custom rule needs an id of its own, such as house/owner, not ${code(misnamed.id)}`);
  const unknown = [...only, ...skip].find((name) => !names.includes(name));
  if (unknown !== undefined) throw new SkillgateError(unknownName("rule or category", unknown, names));
  const isIn = (list: readonly string[], { id, category }: Rule) => list.includes(id) || list.includes(category);
  return rules.filter((rule) => (only.length === 0 || isIn(only, rule)) && !isIn(skip, rule));
}

function activate(rule: Rule, layers: readonly RuleSettings[]): ActiveRule[] {
  let { severity, options = {} } = rule;
  for (const { [rule.id]: setting } of layers) {
    severity = setting?.severity ?? severity;
    options = { ...options, ...setting?.options };
  }
  return severity === "off" ? [] : [{ rule, severity, options }];
}
