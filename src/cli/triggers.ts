import { type Command, Option } from "commander";
import { sum } from "../common/collections.ts";
import { code, count } from "../common/words.ts";
import { openAll } from "../run/places.ts";
import type { TestOptions } from "../run/test.ts";
import { MODES } from "../triggers/mode.ts";
import { addProvider } from "./model-options.ts";
import { addFailOn, configOption, PATHS } from "./options.ts";
import { addReportOutput, emit, type OutputFlags, say, split } from "./output.ts";

export function addTest(program: Command): void {
  const command = program
    .command("test")
    .description("run the skills' trigger cases")
    .argument(...PATHS)
    .option("--compare <snapshot>", "fail only on what got worse since a snapshot, such as latest")
    .addOption(
      new Option("--mode <mode>", "who decides: the offline router, a model, or both (default: local)").choices(MODES),
    )
    .addOption(configOption());
  addProvider(command);
  addFailOn(command);
  addReportOutput(command);
  command.action(async (paths: string[], flags: TestOptions & OutputFlags) => {
    const { options, shown } = split(flags);
    const [{ test }, { attended }] = await Promise.all([import("../run/test.ts"), import("./attended.ts")]);
    await emit(await attended((extras) => test({ ...options, ...extras, paths })), shown);
  });
}

export function addSnapshot(program: Command): void {
  program
    .command("snapshot")
    .description("save the trigger cases and their results, for test --compare")
    .argument(...PATHS)
    .option("--name <name>", "what to save it as", "latest")
    .addOption(configOption())
    .action(async (paths: string[], { name, config }: { name: string; config?: string }) => {
      const { saveSnapshot } = await import("../run/snapshot.ts");
      for (const place of await openAll({ paths, config })) {
        const { path, skills } = await saveSnapshot(place, name);
        const amount = sum(skills, ({ cases }) => cases?.length ?? 0);
        say([`Saved ${count(amount, "case")} and ${count(skills.length, "description")} to ${code(path)}.`]);
      }
    });
}
