import { Analyser } from "../check/analyse.ts";
import type { Checked, Extent } from "../check/check.ts";
import { applyGate, type Results } from "../check/gate.ts";
import type { Judgement } from "../check/judge.ts";
import { compareText } from "../common/collections.ts";
import { type Choices, type Config, withChoices } from "../config/config.ts";
import { scopeOf } from "../config/scope.ts";
import type { Report } from "../report/report.ts";
import { type Side, survey } from "../skill/survey.ts";
import type { Tree } from "../tree/tree.ts";
import { caseOwnerOf, isSameListing } from "../triggers/member.ts";
import { diffFindings, withStatuses } from "./diff.ts";
import { governanceOf } from "./governance.ts";
import { type Outcome, outcomeOf, pairSkills, type Versions } from "./outcomes.ts";
import type { Trees } from "./pair.ts";
import { changedEntries, ownersOf, possiblyAffected } from "./touched.ts";

export type Commits = Record<"base" | "head" | "target", string>;

/** Results kept from an earlier check of the base, under the same engine and configuration. */
export interface Baseline {
  /** The skills whose result depends on any of these paths. */
  dependents(changed: ReadonlySet<string>): string[];
  judgements(paths: readonly string[]): Promise<Judgement[]>;
}

export interface ProposedChange extends Trees {
  /** The tip of the branch that the change is for. Its configuration applies. */
  target: Tree;
  /** Every file that differs between base and head; a renamed one under both names. */
  changedFiles: readonly string[];
  commits: { base: string; head?: string };
  baseline?: (base: Side, config: Config) => Promise<Baseline>;
}

/** Reviews a head against its base, both under the same rules. Only what differs is read. */
export async function reviewChange(change: ProposedChange, choices?: Choices, extent?: Extent): Promise<Report> {
  return (await checkedChange(change, choices, extent)).report;
}

/** The review, for a caller that goes on to score or fix. */
export async function checkedChange(
  change: ProposedChange,
  choices: Choices = {},
  { paths, host }: Extent = {},
): Promise<Checked> {
  const governance = await governanceOf(change, change.changedFiles);
  const config = withChoices(governance.config, choices);
  const analyser = new Analyser(config, host);
  const scope = scopeOf(config, paths);
  const base = survey(change.base, scope);
  const head = survey(change.head, scope);

  const changed = changedEntries(change.base, change.head, change.changedFiles);
  const touched = new Set([...ownersOf(change.changedFiles, base), ...ownersOf(change.changedFiles, head)]);
  const inBase = new Set(base.discovery.skills);
  // A new symlink can bring a skill into use without changing any of its files.
  for (const path of head.discovery.skills) if (!inBase.has(path)) touched.add(path);
  const untouched = new Set(head.discovery.skills.filter((path) => !touched.has(path)));
  const baseline = await change.baseline?.(base, config);
  const suspects = baseline
    ? new Set(baseline.dependents(changed))
    : await possiblyAffected(untouched, changed, base, head);

  const involvedIn = ({ discovery }: Side) =>
    discovery.skills.filter((path) => touched.has(path) || suspects.has(path));
  const [before, after] = await Promise.all([
    baseline?.judgements(involvedIn(base)) ?? analyser.judgeForReview(base, involvedIn(base)),
    analyser.judgeForReview(head, involvedIn(head)),
  ]);
  const affected = new Set(
    [...before, ...after]
      .filter(({ dependencies }) => dependencies.some((path) => changed.has(path)))
      .map(({ path }) => path),
  );
  const isInvolved = ({ path }: Judgement) => touched.has(path) || affected.has(path);
  const pairs = await pairSkills(change, before.filter(isInvolved), after.filter(isInvolved));

  const collections = await reviewMoved(change, config, pairs, head);
  const rerouted = await analyser.judge(head, collections?.affected ?? []);
  const outcomes: Outcome[] = [];
  for (const pair of [...pairs, ...rerouted.map((same) => ({ before: same, after: same }))])
    outcomes.push(await outcomeOf(change, pair, touched.has(pair.after?.path ?? "")));
  const strays = diffFindings(analyser.strayFindings(base), analyser.strayFindings(head));

  const results: Results = {
    skills: outcomes.flatMap(({ skills }) => skills).toSorted((a, b) => compareText(a.path, b.path)),
    findings: [
      ...outcomes.flatMap(({ findings }) => findings),
      ...withStatuses({ ...strays, kept: [] }),
      ...governance.findings,
    ],
    suppressed: outcomes.flatMap(({ suppressed }) => suppressed),
    skipped: { skills: head.discovery.skipped, ignored: 0 },
    notices: [...governance.notices, ...analyser.notices()],
    failures: collections?.failures ?? [],
    review: {
      ...change.commits,
      unchanged: head.discovery.skills.length - after.filter(isInvolved).length - rerouted.length,
      configEdit: governance.edit,
      overflows: collections?.overflows,
    },
  };
  const report = applyGate(collections?.routing.addTo(results) ?? results, config);
  return { report, config, head: change.head, base: change.base };
}

/** Routing is paid for only where a name, a description or a case changed. */
async function reviewMoved(change: ProposedChange, config: Config, pairs: readonly Versions[], { discovery }: Side) {
  const recased = new Set(change.changedFiles.map(caseOwnerOf));
  const touched = pairs.map(({ before, after }) => ({ before: before?.listing, after: after?.listing }));
  const movedPaths = touched
    .filter(
      ({ before, after }) =>
        !before || before.path !== after?.path || !isSameListing(before, after) || recased.has(after.path),
    )
    .flatMap(({ before, after }) => [before?.path ?? [], after?.path ?? []].flat());
  if (movedPaths.length === 0) return undefined;
  const { reviewCollections } = await import("../collection/engine.ts");
  return reviewCollections(change, config, { touched, movedPaths, inScope: new Set(discovery.skills) });
}
