import type { SkillFile } from "../../skill/skill.ts";

const TEMPLATE_FILE = /(?:^|[/_.-])(?:assets|templates?|examples?|samples?|fixtures|testdata|tests?|evals)(?=[/_.-])/i;
const PLACEHOLDER_WORDS =
  /(?:^|[/_-])(?:path[/_-]to|link[_-]to|your|my|some|foo|bar|baz|x{3,}|file-?name|placeholder|n{3,}|y{4})(?=[/_.-]|$)/i;

/** A file whose text is copied to the user's project or shown as a sample, so that its paths are not the skill's. */
export function isTemplateFile({ name }: SkillFile): boolean {
  return TEMPLATE_FILE.test(name);
}

export function isPlaceholderPath(written: string): boolean {
  return PLACEHOLDER_WORDS.test(written) || /[[\]]/.test(written);
}
