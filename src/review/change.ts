import type { Judgement } from "../check/judge.ts";
import type { Config } from "../config/config.ts";
import type { Side } from "../skill/survey.ts";
import type { Tree } from "../tree/tree.ts";
import type { Trees } from "./pair.ts";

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
