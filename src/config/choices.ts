import { AGENT_IDS, type AgentId } from "../agents/agents.ts";
import { CAPABILITY_KINDS, type CapabilityKind, kindsOf } from "../capabilities/capability.ts";
import { SkillgateError } from "../common/errors.ts";
import { code, listed } from "../common/words.ts";
import type { Prices } from "../model/prices.ts";
import { MAX_LEVEL } from "./config.ts";

// Settings that arrive as text, from a flag or an Action input.

export function parsePoints(name: string, text: string): number {
  if (/^\d{1,3}$/.test(text) && Number(text) <= 100) return Number(text);
  throw new SkillgateError(`${name} must be a whole number from 0 to 100, not ${code(text)}`);
}

export function parseChoice<Choice extends string>(name: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each.toLowerCase() === text.toLowerCase());
  if (choice !== undefined) return choice;
  throw new SkillgateError(`${name} must be ${listed(choices, "or")}, not ${code(text)}`);
}

export function parseList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export function parseLevel(name: string, text: string): number {
  const levels = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => String(level));
  return Number(parseChoice(name, text.replace(/^L/i, ""), levels));
}

export function parseTargets(name: string, text: string): AgentId[] {
  return parseList(text).map((target) => parseChoice(name, target, AGENT_IDS));
}

export function parseWhole(name: string, text: string, least = 0): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new SkillgateError(`${name} must be a whole number from ${least}, not ${code(text)}`);
}

export function parseCapabilities(name: string, text: string): CapabilityKind[] {
  return kindsOf(parseList(text).map((kind) => parseChoice(name, kind, ["all", ...CAPABILITY_KINDS])));
}

export function parseDollars(name: string, text: string): number {
  const amount = Number(text.replace(/^\$/, "") || NaN);
  if (Number.isFinite(amount) && amount >= 0) return amount;
  throw new SkillgateError(`${name} must be an amount in dollars, such as 2.50, not ${code(text)}`);
}

export function parsePrices(name: string, text: string): Prices {
  const entries = parseList(text).map((entry) => {
    const [model, amounts = ""] = entry.split("=");
    const [input, output] = amounts.split("/");
    if (!model || !input || !output) throw new SkillgateError(`${name} takes MODEL=INPUT/OUTPUT, not ${code(entry)}`);
    return [model, { input: parseDollars(name, input), output: parseDollars(name, output) }];
  });
  return Object.fromEntries(entries);
}
