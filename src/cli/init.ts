import type { Command } from "commander";
import { SkillgateError } from "../common/errors.ts";
import { ACTION } from "../common/product.ts";
import { code } from "../common/words.ts";
import type { InitOptions } from "../run/init.ts";
import { say } from "./output.ts";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a workflow, or starter trigger cases for the skills named; never overwrites")
    .argument("[skills...]", "skills to write a skillci.yaml for")
    .option("--cases", "write starter cases for every skill that has none")
    .option("--action <owner/repo@ref>", "the Action that the workflow uses", ACTION)
    .action(async (paths: string[], flags: Omit<InitOptions, "paths">) => {
      if (!/^[\w./-]+@[\w./-]+$/.test(flags.action))
        throw new SkillgateError(`--action takes OWNER/REPO@REF, not ${code(flags.action)}`);
      say(await (await import("../run/init.ts")).init({ ...flags, paths }));
    });
}
