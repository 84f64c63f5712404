import { extensionOf } from "../common/paths.ts";
import type { Skill, SkillFile } from "./skill.ts";

const TEMPLATE_FILE = /(?:^|[/_.-])(?:assets|templates?|examples?|samples?|fixtures|testdata|tests?|evals)(?=[/_.-])/i;
const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|fixtures|testdata|evals?|benchmarks?)\/|(?:^|\/)test[_-]|[._-](?:test|spec)\.\w+$/i;
const SHELL_EXTENSIONS = new Set(["sh", "bash", "zsh", "fish", "ps1", "psm1", "bat", "cmd"]);
const SCRIPT_EXTENSIONS = new Set([
  "py",
  "js",
  "mjs",
  "cjs",
  "ts",
  "mts",
  "cts",
  "jsx",
  "tsx",
  "rb",
  "pl",
  "php",
  "lua",
  "r",
  "go",
]);
const PROSE_EXTENSIONS = new Set(["md", "markdown", "mdx", "mdc", "txt", "rst", "adoc", "prompt", ""]);

/** A file whose text is copied to the user's project or shown as a sample, so that its paths are not the skill's. */
export function isTemplateFile({ name }: SkillFile): boolean {
  return TEMPLATE_FILE.test(name);
}

/** A skill that is there to be copied and filled in. */
export function isStarter({ folderName = "" }: Skill): boolean {
  return /^_?(?:template|template-skill|skill-template)$/.test(folderName);
}

export function isTestFile({ name }: SkillFile): boolean {
  return TEST_FILE.test(name);
}

export function isScript({ name, bytes }: SkillFile): boolean {
  const hasShebang = bytes[0] === 0x23 && bytes[1] === 0x21;
  return hasShebang || SCRIPT_EXTENSIONS.has(extensionOf(name)) || SHELL_EXTENSIONS.has(extensionOf(name));
}

/** Text that an agent would read as instructions. */
export function isProse(file: SkillFile): boolean {
  return PROSE_EXTENSIONS.has(extensionOf(file.name)) && !isScript(file);
}
