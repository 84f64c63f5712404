import { type Command, Option } from "commander";
import { parseCapabilities, parseLevel, parseList, parsePoints, parseTargets, parseWhole } from "../config/choices.ts";
import { FAIL_ON, GATE_ON } from "../config/config.ts";
import { PROFILE_NAMES } from "../config/profiles.ts";

export const PATHS = [
  "[paths...]",
  "skills, files in them, archives, or folders to search (default: this folder)",
] as const;

/** An option whose parser names it when it refuses a value. */
export function parsed(flags: string, description: string, parse: (name: string, text: string) => unknown): Option {
  return new Option(flags, description).argParser((text) => parse(flags.split(" ")[0] ?? "", text));
}

export function addFailOn(command: Command): void {
  command
    .optionsGroup("Gate:")
    .addOption(new Option("--fail-on <level>", "the mildest finding that fails (default: error)").choices(FAIL_ON))
    .addOption(new Option("--strict", "the same as --fail-on warning").conflicts("failOn"));
}

export function addGate(command: Command): void {
  addFailOn(command);
  command
    .addOption(new Option("--gate-on <findings>", "which findings count in a review (default: new)").choices(GATE_ON))
    .addOption(parsed("--min-score <points>", "fail a skill that scores less", parsePoints))
    .addOption(parsed("--max-drop <points>", "fail a skill whose score falls by more", parsePoints))
    .addOption(parsed("--min-level <level>", "fail a skill below this SkillSpec level, 1 to 4", parseLevel))
    .addOption(parsed("--context-budget <tokens>", "fail a collection that always loads more", parseWhole))
    .addOption(
      parsed(
        "--gate-capabilities <kinds>",
        "fail a change that adds these, such as host,secret; or all",
        parseCapabilities,
      ),
    );
}

export function addRules(command: Command): void {
  const collect = (text: string, earlier: string[] = []) => [...earlier, ...parseList(text)];
  command
    .optionsGroup("Rules:")
    .addOption(new Option("--profile <name>", "a set of rules (default: recommended)").choices(PROFILE_NAMES))
    .addOption(parsed("--targets <agents>", "make these agents' limits errors, separated by commas", parseTargets))
    .option("--advisories <file>", "add the safety patterns in this file")
    .option("--only <names>", "run only these rules or categories, separated by commas", collect)
    .option("--skip <names>", "do not run these rules or categories", collect);
}

export function configOption(): Option {
  return new Option("--config <file>", "use this file in place of .github/skillgate.yml");
}
