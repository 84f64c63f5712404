import { SkillgateError } from "../common/errors.ts";
import { code, listed } from "../common/words.ts";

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
