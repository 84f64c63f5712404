import type { Settings } from "../config/settings.ts";
import type { Finding } from "../report/report.ts";
import { brokenSymlink, symlinkProblem } from "../rules/loading/broken-symlink.ts";
import type { Discovery } from "../skill/discover.ts";
import type { Tree } from "../tree/tree.ts";
import { findingOf } from "./finding.ts";
import { type Judgement, judge } from "./judge.ts";

// Only a batch's text is in memory at once.
const SKILLS_PER_BATCH = 50;

/** Reads and judges some of the skills that were discovered. */
export async function analyse(
  tree: Tree,
  discovery: Discovery,
  paths: readonly string[],
  settings: Settings,
): Promise<Judgement[]> {
  if (paths.length === 0) return [];
  // The parsers and the tokenizer load only when there is a skill to read.
  const { loadSkills } = await import("../skill/load.ts");
  const discovered = new Set(discovery.skills);
  const skipped = new Set(discovery.skipped);
  const judgements: Judgement[] = [];
  for (let from = 0; from < paths.length; from += SKILLS_PER_BATCH) {
    const batch = paths.slice(from, from + SKILLS_PER_BATCH);
    const skills = await loadSkills(tree, batch, (folder) => discovered.has(folder) || !skipped.has(folder));
    judgements.push(...skills.map((skill) => judge(skill, settings)));
  }
  return judgements;
}

/** Findings for symlinks that stand in place of a skill and lead to none. */
export function strayFindings({ strays }: Discovery, settings: Settings): Finding[] {
  return strays.flatMap((stray) => {
    const active = settings(stray.path).find(({ rule }) => rule === brokenSymlink);
    const problem = symlinkProblem(stray);
    return active && problem.file ? findingOf(active, problem, stray.path, problem.file) : [];
  });
}
