#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { messageOf } from "../common/errors.ts";
import { VERSION } from "../common/product.ts";
import { printable } from "../common/words.ts";
import { tuneForShortRuns } from "../threads/tuning.ts";
import { addCheck } from "./check.ts";
import { addExplain } from "./explain.ts";
import { addInit } from "./init.ts";
import { addCalibrate, addReport } from "./records.ts";
import { addEstimate, addScore } from "./score.ts";
import { addCatalog, addFix, addLock } from "./tools.ts";
import { addSnapshot, addTest } from "./triggers.ts";
import { addCompare, addHistory } from "./versions.ts";

const COULD_NOT_RUN = 2;

tuneForShortRuns();

const program = new Command("skillgate")
  .description("Checks Agent Skills, and tells whether a change makes them better or worse.")
  .version(VERSION)
  .addHelpText("after", "\nExit status: 0 passed, 1 the gate failed, 2 bad usage or skillgate could not do its job.")
  .exitOverride();
for (const add of [
  addCheck,
  addFix,
  addInit,
  addExplain,
  addTest,
  addSnapshot,
  addCompare,
  addHistory,
  addScore,
  addEstimate,
  addReport,
  addCalibrate,
  addLock,
  addCatalog,
])
  add(program);

// A reader such as `head` may leave early; the exit status still holds.
process.stdout.on("error", () => {});

// The status is set and the process left to end, because exiting would cut off piped output.
try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) process.stderr.write(`error: ${printable(messageOf(error))}\n`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
}
