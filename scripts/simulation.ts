import * as fc from "fast-check";
import { differenceOf } from "../src/stats/intervals.ts";

export interface Design {
  evals: number;
  trials: number;
  expectations: number;
  /** What the skill truly adds to each expectation's chance of being met. */
  lift: number;
}

const SEED = 20_270_104;
const GRAIN = 1_000_000;

/** How often a lift is called significant. Each eval has a difficulty of its own: a chance between 0.3 and 0.8. */
export function simulate({ evals, trials, expectations, lift }: Design, experiments: number): number {
  const numRuns = experiments * evals * (1 + 2 * trials * expectations);
  const draws = fc.sample(fc.noBias(fc.nat(GRAIN - 1)), { numRuns, seed: SEED });
  const uniform = () => (draws.pop() ?? 0) / GRAIN;
  const repeat = <Value>(length: number, make: () => Value) => Array.from({ length }, make);
  const runs = (chance: number) =>
    repeat(trials, () => repeat(expectations, uniform).filter((draw) => draw < chance).length / expectations);
  const outcomes = repeat(experiments, () => {
    const chances = repeat(evals, () => 0.3 + 0.5 * uniform());
    return differenceOf(
      chances.map((chance) => runs(chance + lift)),
      chances.map(runs),
    ).significant;
  });
  return outcomes.filter(Boolean).length / experiments;
}
