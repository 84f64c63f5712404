import type { Command } from "commander";
import { code, count } from "../common/words.ts";
import type { FixOptions } from "../run/fix.ts";
import type { CheckOptions } from "../run/places.ts";
import { addRules, configOption, PATHS } from "./options.ts";
import { say } from "./output.ts";

export function addFix(program: Command): void {
  const command = program
    .command("fix")
    .description("mend the findings that have one safe fix")
    .argument(...PATHS)
    .option("--dry-run", "show the changes as a diff, and make none")
    .option("--rename", "also set a skill's name to that of its folder")
    .option("--add-sections", "also add the headings that SkillSpec asks for")
    .addOption(configOption());
  addRules(command);
  command.action(async (paths: string[], flags: FixOptions) => {
    const { lines, failed } = await (await import("../run/fix.ts")).fix({ ...flags, paths });
    say(lines);
    process.exitCode = failed ? 2 : 0;
  });
}

export function addLock(program: Command): void {
  program
    .command("lock")
    .description("pin each skill's version and content in skill.lock")
    .argument(...PATHS)
    .option("--verify", "write nothing, and fail if the skills differ from it")
    .addOption(configOption())
    .action(async (paths: string[], flags: CheckOptions) => {
      const { lines, passed } = await (await import("../run/lock.ts")).lock({ ...flags, paths });
      say(lines);
      process.exitCode = Number(!passed);
    });
}

export function addCatalog(program: Command): void {
  const command = program
    .command("catalog")
    .description("write a registry's JSON and badges")
    .argument(...PATHS)
    .option("--out <folder>", "where to write them", ".skillgate/catalog")
    .addOption(configOption());
  addRules(command);
  command.action(async (paths: string[], flags: CheckOptions & { out: string }) => {
    const amount = await (await import("../run/catalog.ts")).catalog({ ...flags, paths });
    say([`Wrote catalog.json and the badges of ${count(amount, "skill")} to ${code(flags.out)}.`]);
  });
}
