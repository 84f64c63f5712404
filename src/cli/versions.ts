import type { Command } from "commander";
import { parseWhole } from "../config/choices.ts";
import { historySection } from "../report/history.ts";
import type { CompareOptions } from "../run/compare.ts";
import type { HistoryOptions } from "../run/history.ts";
import type { ModelOptions } from "../run/model.ts";
import { addPlan } from "./model-options.ts";
import { addGate, addRules, configOption, parsed } from "./options.ts";
import { addOutput, addReportOutput, emit, emitTables, type OutputFlags, split } from "./output.ts";
import { outOption } from "./score.ts";

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("review one version against another; with --provider or --model, a model judges both too")
    .argument("<a>", "the earlier one: a folder, an archive, a git ref, or REF:FOLDER")
    .argument("<b>", "the later one");
  addPlan(command);
  addGate(command);
  addRules(command);
  addReportOutput(command);
  command.action(async (a: string, b: string, flags: CompareOptions & ModelOptions & OutputFlags) => {
    const { options, shown } = split(flags);
    if (!options.provider && !options.model)
      return emit(await (await import("../run/compare.ts")).compare(a, b, options), shown);
    const [{ scoreVersions }, { attended }] = await Promise.all([import("../run/score.ts"), import("./attended.ts")]);
    return emit(await attended((extras) => scoreVersions(a, b, { ...options, ...extras })), shown);
  });
}

export function addHistory(program: Command): void {
  const command = program
    .command("history")
    .description("show a skill's score and tokens over its commits")
    .argument("[path]", "a skill in a git repository", ".")
    .addOption(
      parsed("--limit <commits>", "how many of the latest to show (default: 20)", (name, text) =>
        parseWhole(name, text, 1),
      ),
    );
  addRules(command);
  command.addOption(configOption()).addOption(outOption());
  addOutput(command);
  command.action(async (path: string, flags: HistoryOptions & OutputFlags) => {
    const { options, shown } = split(flags);
    const result = await (await import("../run/history.ts")).history(path, options);
    await emitTables(result, [historySection(result)], shown);
  });
}
