import { findingOf } from "../check/finding.ts";
import { groupBy } from "../common/collections.ts";
import { code } from "../common/words.ts";
import { type Config, CONFIG_PATHS, DEFAULT_CONFIG } from "../config/config.ts";
import { ConfigError } from "../config/error.ts";
import { configFrom, findConfig } from "../config/read.ts";
import type { ConfigEdit, Finding } from "../report/report.ts";
import { invalidConfig } from "../rules/config/invalid-config.ts";
import type { SkillFile } from "../skill/skill.ts";
import type { Tree } from "../tree/tree.ts";

export interface Governance {
  config: Config;
  edit?: ConfigEdit;
  findings: Finding[];
  notices: string[];
}

/** The configuration that governs a review is the target's, so that a change cannot relax its own gate. */
export async function governanceOf(
  trees: Record<"target" | "base" | "head", Tree>,
  changedFiles: readonly string[],
): Promise<Governance> {
  const ruling = await attempt(await findConfig(trees.target));
  const editedPath = CONFIG_PATHS.find((path) => changedFiles.includes(path));
  if (!editedPath) {
    if (ruling instanceof ConfigError)
      throw new ConfigError(ruling.path, ruling.line, `${ruling.reason} (on the target branch)`);
    return { config: ruling, findings: [], notices: [] };
  }

  const [before, after] = await Promise.all([findConfig(trees.base), findConfig(trees.head)]);
  const proposed = await attempt(after);
  const isInvalid = proposed instanceof ConfigError;
  return {
    config: ruling instanceof ConfigError ? DEFAULT_CONFIG : ruling,
    edit: {
      path: editedPath,
      valid: !isInvalid,
      added: linesOnlyIn(after, before),
      removed: linesOnlyIn(before, after),
    },
    findings: isInvalid && after ? [invalidEdit(after, proposed)] : [],
    notices:
      ruling instanceof ConfigError
        ? [`The target branch's ${code(ruling.path)} is invalid, so the defaults were used.`]
        : [],
  };
}

function attempt(file: SkillFile | undefined): Promise<Config | ConfigError> {
  return configFrom(file).catch((error: unknown) => {
    if (error instanceof ConfigError) return error;
    throw error;
  });
}

function invalidEdit(file: SkillFile, { line, reason }: ConfigError): Finding {
  const problem = {
    at: file.lines().span(line - 1),
    message: reason,
    help: "Correct it now: once merged, it would stop every check.",
  };
  return { ...findingOf({ rule: invalidConfig, severity: "error" }, problem, "", file), status: "new" };
}

function linesOnlyIn(file: SkillFile | undefined, other: SkillFile | undefined): string[] {
  const left = groupBy(other?.text.split("\n") ?? [], (line) => line);
  return (file?.text.split("\n") ?? []).filter((line) => line.trim() !== "" && left.get(line)?.pop() === undefined);
}
