import { writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { node, scratchFolder } from "./shell.ts";

export interface Job {
  label: string;
  args: string[];
  /** The job whose time this one's is divided by. */
  against?: string;
  /** Untimed set-up for each run. */
  prepare: () => { cwd: string; env?: NodeJS.ProcessEnv };
}

const memoryProbe = join(scratchFolder(), "memory.cjs");
writeFileSync(
  memoryProbe,
  'process.on("exit", () => require("fs").writeSync(2, `\\npeak ${process.resourceUsage().maxRSS}`));',
);

/** Times cold processes, and prints a table of medians. Runs take turns, so that a slow moment falls on every job alike. */
export function race(jobs: readonly Job[], runs: number): void {
  const rounds = Array.from({ length: runs }, () => new Map(jobs.map((job) => [job.label, measure(job)])));
  const median = (label: string, figure: "ms" | "mb") =>
    rounds.map((round) => round.get(label)?.[figure] ?? 0).toSorted((a, b) => a - b)[runs >> 1] ?? 0;

  console.log(`Node ${process.version}; ${availableParallelism()} × ${cpus()[0]?.model}; medians of ${runs}\n`);
  console.log("| Work | Time | Peak memory | Ratio |\n| :-- | --: | --: | :-- |");
  for (const { label, against } of jobs) {
    const ratio = against ? `${(median(label, "ms") / median(against, "ms")).toFixed(2)} × ${against}` : "";
    console.log(
      `| ${label} | ${median(label, "ms").toFixed(0)} ms | ${median(label, "mb").toFixed(0)} MB | ${ratio} |`,
    );
  }
}

function measure({ label, args, prepare }: Job): { ms: number; mb: number } {
  const { cwd, env } = prepare();
  const start = performance.now();
  const { status, stdout, stderr } = node(["--require", memoryProbe, ...args], cwd, env);
  const ms = performance.now() - start;
  if (status !== 0 && status !== 1) throw new Error(`${label} failed: ${stdout.slice(-500)}${stderr}`);
  return { ms, mb: Number(/peak (\d+)$/.exec(stderr)?.[1]) / 1024 };
}
