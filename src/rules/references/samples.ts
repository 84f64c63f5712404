import type { SkillFile } from "../../skill/skill.ts";

const TEMPLATE_FILE = /(?:^|[/_.-])(?:assets|templates?|examples?|samples?|fixtures|testdata|tests?|evals)(?=[/_.-])/i;
const PLACEHOLDER_WORDS =
  /(?:^|\/)(?:(?:path|link)[/_-]to|your|my|some|foo|bar|baz|file-?name|placeholder)(?=[/_.-]|$)/i;
const PLACEHOLDER_LETTERS = /(?<![a-z])(?:x{3,}|n{3,}|y{4})(?![a-z])|[[\]]/i;

/** A file whose text is copied to the user's project or shown as a sample, so that its paths are not the skill's. */
export function isTemplateFile({ name }: SkillFile): boolean {
  return TEMPLATE_FILE.test(name);
}

export function isPlaceholderPath(written: string): boolean {
  return PLACEHOLDER_WORDS.test(written) || PLACEHOLDER_LETTERS.test(written);
}
