import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { tempFolder } from "./repository.ts";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

export function node(args, cwd, env = {}) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      args,
      { cwd, env: { ...process.env, ...env }, maxBuffer: Infinity },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export const cli = (cwd, ...args) => node([join(PROJECT, "dist/cli.js"), ...args], cwd);

export async function cliReport(cwd, ...args) {
  return JSON.parse((await cli(cwd, "check", "--format", "json", ...args)).stdout);
}

/** Runs the built Action as the runner would. */
export async function action(workspace, name, payload, { inputs = {}, env = {}, dist = join(PROJECT, "dist") } = {}) {
  const temp = tempFolder({ "event.json": JSON.stringify(payload), output: "", summary: "" });
  const result = await node([join(dist, "action.js")], workspace, {
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(temp, "event.json"),
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
    GITHUB_REPOSITORY: "example/skills",
    GITHUB_RUN_ID: "7",
    RUNNER_TEMP: temp,
    ...Object.fromEntries(Object.entries(inputs).map(([key, value]) => [`INPUT_${key.toUpperCase()}`, value])),
    ...env,
  });
  const written = readFileSync(join(temp, "output"), "utf8");
  const outputs = Object.fromEntries(
    [...written.matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, key, , value]) => [key, value]),
  );
  return {
    ...result,
    outputs,
    commands: result.stdout.split("\n").filter((line) => line.trimStart().startsWith("::") || line.includes("##[")),
    summary: readFileSync(join(temp, "summary"), "utf8"),
    report: outputs.report && JSON.parse(readFileSync(outputs.report, "utf8")),
  };
}
