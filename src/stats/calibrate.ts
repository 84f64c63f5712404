import { jStat } from "jstat";
import { sum } from "../common/collections.ts";
import { lossesOf } from "../score/composite.ts";
import { DIMENSIONS, type Dimensions, WEIGHTS, type Weights } from "../score/dimensions.ts";

interface Rated {
  dimensions: Dimensions;
  rating: number;
}

export interface Calibration {
  rows: number;
  weights: Weights;
  /** Spearman's correlation with the ratings. For fitted weights, each row is predicted by weights that never saw it. */
  heldOut: { fitted: number | null; standard: number | null };
  /** The fitted weights do clearly better on rows that they were not fitted to. */
  recommended: boolean;
}

export const FEWEST_ROWS = 10;
const FOLDS = 5;
const STEP = 0.05;
const CLEARLY_BETTER = 0.02;

/** Null when either side has no spread. */
export function spearman(x: readonly number[], y: readonly number[]): number | null {
  const correlation: number = jStat.spearmancoeff([...x], [...y]);
  return Number.isFinite(correlation) ? correlation : null;
}

export function calibrate(rows: readonly Rated[]): Calibration {
  const byFold = Array.from({ length: FOLDS }, (_, fold) => fit(rows.filter((__, index) => index % FOLDS !== fold)));
  const against = (weightsAt: (index: number) => Weights) =>
    spearman(
      rows.map((row, index) => predicted(row, weightsAt(index))),
      rows.map(({ rating }) => rating),
    );
  const heldOut = { fitted: against((index) => byFold[index % FOLDS] ?? WEIGHTS), standard: against(() => WEIGHTS) };
  const recommended = heldOut.fitted !== null && heldOut.fitted > (heldOut.standard ?? 0) + CLEARLY_BETTER;
  return { rows: rows.length, weights: fit(rows), heldOut, recommended };
}

function predicted({ dimensions }: Rated, weights: Weights): number {
  return 100 - sum(lossesOf(dimensions, weights).values(), Number);
}

/** From the standard weights, moves a step from one dimension to another while that helps. No weight reaches 0. */
function fit(rows: readonly Rated[]): Weights {
  const ratings = rows.map(({ rating }) => rating);
  const merit = (weights: Weights): number =>
    jStat.corrcoeff(
      rows.map((row) => predicted(row, weights)),
      ratings,
    );
  for (let best = { weights: WEIGHTS, merit: merit(WEIGHTS) }; ;) {
    const [next] = neighboursOf(best.weights)
      .map((weights) => ({ weights, merit: merit(weights) }))
      .toSorted((a, b) => b.merit - a.merit);
    if (!next || !(next.merit > best.merit + 1e-6)) return best.weights;
    best = next;
  }
}

function neighboursOf(weights: Weights): Weights[] {
  const moved = (weight: number, by: number) => Math.round(100 * (weight + by)) / 100;
  return DIMENSIONS.filter((from) => weights[from] > STEP).flatMap((from) =>
    DIMENSIONS.filter((to) => to !== from).map((to) => ({
      ...weights,
      [from]: moved(weights[from], -STEP),
      [to]: moved(weights[to], STEP),
    })),
  );
}
