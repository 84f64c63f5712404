import { relative, resolve } from "node:path";
import { type Command, Option } from "commander";
import { SkillgateError } from "../common/errors.ts";
import { isWithin } from "../common/paths.ts";
import { toPosix } from "../sources/folder.ts";
import { findRepository } from "../sources/worktree.ts";
import { addOutput, emitTables, type OutputFlags, split } from "./output.ts";
import { outOption } from "./score.ts";

interface Flags extends OutputFlags {
  out?: string;
  list?: boolean;
  compare?: boolean;
  model?: string;
}

export function addReport(program: Command): void {
  const command = program
    .command("report")
    .description("show the latest saved model scores")
    .argument("[paths...]", "only the skills in these folders")
    .addOption(new Option("--list", "every saved run").conflicts("compare"))
    .option("--compare", "each model's latest scores, side by side")
    .option("--model <name>", "only this model's")
    .addOption(outOption());
  addOutput(command);
  command.action(async (paths: string[], flags: Flags) => {
    const { options, shown } = split(flags);
    const [{ ScoreFolder }, { latestBy, recordsSection, sideBySide }] = await Promise.all([
      import("../run/scores.ts"),
      import("../report/records.ts"),
    ]);
    const folders = paths.map((path) => toPosix(relative(findRepository(process.cwd()) ?? ".", resolve(path))));
    const all = new ScoreFolder(options.out)
      .records()
      .filter(
        ({ path, model }) =>
          model === (options.model ?? model) &&
          (folders.length === 0 || folders.some((folder) => isWithin(path, folder))),
      );
    if (all.length === 0) throw new SkillgateError("there are no such saved scores; run `skillgate score` first");
    const records = options.list
      ? all
      : latestBy(all, ({ path, model }) => (options.compare ? `${path} ${model}` : path));
    await emitTables(
      records,
      options.compare ? sideBySide(records) : [recordsSection(options.list ? "Every run" : "Latest runs", records)],
      shown,
    );
  });
}

export function addCalibrate(program: Command): void {
  const command = program
    .command("calibrate")
    .description("fit the dimensions' weights to your own ratings")
    .argument("<ratings>", "a JSON or YAML list of {dims, human_score} or {skill, human_score}")
    .addOption(outOption());
  addOutput(command);
  command.action(async (path: string, flags: Flags) => {
    const [{ ScoreFolder }, { calibrateFrom, calibrationSection }] = await Promise.all([
      import("../run/scores.ts"),
      import("../run/calibrate.ts"),
    ]);
    const calibration = calibrateFrom(path, new ScoreFolder(flags.out));
    await emitTables(calibration, [calibrationSection(calibration)], split(flags).shown);
  });
}
