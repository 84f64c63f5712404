import type { Analyser } from "../check/analyse.ts";
import type { Judgement } from "../check/judge.ts";
import type { Config } from "../config/config.ts";
import type { Side } from "../skill/survey.ts";
import type { ProposedChange } from "./change.ts";
import { pairSkills, type Versions } from "./outcomes.ts";
import { changedEntries, ownersOf, possiblyAffected, visibleFromOutside } from "./touched.ts";

/** Judges both sides of the skills that a change touches, and of those that it reaches through a link. */
export async function judgeInvolved(
  change: ProposedChange,
  { base, head }: Record<"base" | "head", Side>,
  config: Config,
  analyser: Analyser,
): Promise<{ pairs: Versions[]; touched: ReadonlySet<string> }> {
  const { changedFiles } = change;
  const touched = new Set([...ownersOf(changedFiles, base), ...ownersOf(changedFiles, head)]);
  const inBase = new Set(base.discovery.skills);
  // A new symlink can bring a skill into use without changing any of its files.
  for (const path of head.discovery.skills) if (!inBase.has(path)) touched.add(path);

  const baseline = await change.baseline?.(base, config);
  const judgeBoth = (wanted: ReadonlySet<string>) => {
    const [was, is] = [base, head].map(({ discovery }) => discovery.skills.filter((path) => wanted.has(path)));
    return Promise.all([
      baseline?.judgements(was ?? []) ?? analyser.judgeForReview(base, was ?? []),
      analyser.judgeForReview(head, is ?? []),
    ]);
  };
  const [before, after] = await judgeBoth(touched);

  const changed = changedEntries(change.base, change.head, changedFiles);
  const visible = visibleFromOutside(changed, { base, head }, { before, after });
  const untouched = new Set(head.discovery.skills.filter((path) => !touched.has(path)));
  const suspects =
    baseline?.dependents(changed) ?? (await possiblyAffected(untouched, { changed, visible }, base, head));
  const [earlier, later] = await judgeBoth(new Set([...suspects].filter((path) => !touched.has(path))));

  // A file that a skill has through a symlink is its own, so any edit to that counts.
  const isReached = ({ dependencies, outline }: Judgement) =>
    dependencies.some((path) => visible.has(path)) || outline?.files.some(({ path }) => changed.has(path));
  const affected = new Set([...earlier, ...later].filter(isReached).map(({ path }) => path));
  const isAffected = ({ path }: Judgement) => affected.has(path);
  return {
    touched,
    pairs: await pairSkills(
      change,
      [...before, ...earlier.filter(isAffected)],
      [...after, ...later.filter(isAffected)],
    ),
  };
}
