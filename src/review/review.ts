import { Analyser } from "../check/analyse.ts";
import type { Extent } from "../check/check.ts";
import { applyGate, type Results } from "../check/gate.ts";
import type { Judgement } from "../check/judge.ts";
import { compareText } from "../common/collections.ts";
import { type Choices, type Config, withChoices } from "../config/config.ts";
import { scopeOf } from "../config/scope.ts";
import type { PresentSkill, RemovedSkill, Report } from "../report/report.ts";
import { type Side, survey } from "../skill/survey.ts";
import type { Tree } from "../tree/tree.ts";
import { diffFindings, withStatuses } from "./diff.ts";
import { governanceOf } from "./governance.ts";
import { compareSkill, findSkillRenames, type Trees } from "./pair.ts";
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

type Outcome = Pick<Results, "skills" | "findings" | "suppressed">;

/** Reviews a head against its base, both under the same rules. Only what differs is read. */
export async function reviewChange(
  change: ProposedChange,
  choices: Choices = {},
  { paths, host }: Extent = {},
): Promise<Report> {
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
    baseline?.judgements(involvedIn(base)) ?? analyser.judge(base, involvedIn(base)),
    analyser.judge(head, involvedIn(head)),
  ]);
  const affected = new Set(
    [...before, ...after]
      .filter(({ dependencies }) => dependencies.some((path) => changed.has(path)))
      .map(({ path }) => path),
  );
  const isInvolved = ({ path }: Judgement) => touched.has(path) || affected.has(path);
  const outcomes = await compareAll(change, before.filter(isInvolved), after.filter(isInvolved), touched);
  const strays = diffFindings(analyser.strayFindings(base), analyser.strayFindings(head));

  return applyGate(
    {
      skills: outcomes.flatMap(({ skills }) => skills).toSorted((a, b) => compareText(a.path, b.path)),
      findings: [
        ...outcomes.flatMap(({ findings }) => findings),
        ...withStatuses({ ...strays, kept: [] }),
        ...governance.findings,
      ],
      suppressed: outcomes.flatMap(({ suppressed }) => suppressed),
      skipped: { skills: head.discovery.skipped, ignored: 0 },
      notices: [...governance.notices, ...analyser.notices()],
      review: {
        ...change.commits,
        unchanged: head.discovery.skills.length - after.filter(isInvolved).length,
        configEdit: governance.edit,
      },
    },
    config,
  );
}

async function compareAll(
  trees: Trees,
  before: Judgement[],
  after: Judgement[],
  touched: ReadonlySet<string>,
): Promise<Outcome[]> {
  const inBase = new Set(before.map(({ path }) => path));
  const inHead = new Set(after.map(({ path }) => path));
  const gone = before.filter(({ path }) => !inHead.has(path));
  const renames = await findSkillRenames(
    trees,
    gone,
    after.filter(({ path }) => !inBase.has(path)),
  );
  const predecessors = new Map(before.map((old) => [renames.get(old.path) ?? old.path, old]));

  const outcomes = gone.filter(({ path }) => !renames.has(path)).map(removal);
  for (const current of after) {
    const old = predecessors.get(current.path);
    const inPlace = touched.has(current.path) ? "modified" : "affected";
    const change = old?.path === current.path ? inPlace : "renamed";
    outcomes.push(old ? await revision(trees, old, current, change) : addition(current));
  }
  return outcomes;
}

function removal({ skill }: Judgement): Outcome {
  const removed: RemovedSkill = {
    path: skill.path,
    name: skill.name,
    score: null,
    grade: null,
    verdict: null,
    change: "removed",
    base: skill,
  };
  return { skills: [removed], findings: [], suppressed: [] };
}

function addition({ skill, findings, suppressed }: Judgement): Outcome {
  return {
    skills: [{ ...skill, change: "added", base: null }],
    findings: withStatuses(diffFindings([], findings)),
    suppressed: withStatuses(diffFindings([], suppressed)),
  };
}

async function revision(
  trees: Trees,
  old: Judgement,
  current: Judgement,
  change: NonNullable<PresentSkill["change"]>,
): Promise<Outcome> {
  return { skills: [{ ...current.skill, change, base: old.skill }], ...(await compareSkill(trees, old, current)) };
}
