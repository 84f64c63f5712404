import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { simulate } from "../scripts/simulation.ts";
import { compositeOf } from "../src/score/composite.ts";
import { WEIGHTS } from "../src/score/dimensions.ts";
import { effectivenessOf, gainOf, kFor, meanPassK, passK, reliabilityOf } from "../src/stats/behaviour.ts";
import { spearman } from "../src/stats/calibrate.ts";
import { differenceOf, isLopsided, passRateOf } from "../src/stats/intervals.ts";
import { summaryOf } from "../src/stats/summary.ts";
import { triggerMetrics } from "../src/triggers/metrics.ts";
import { cli } from "./support/programs.ts";
import { tempFolder } from "./support/repository.ts";

const near = (values) => values.map((value) => expect.closeTo(value, 4));
const times = (amount, value) => Array.from({ length: amount }, () => value);

describe("values worked with skval", () => {
  test("pass^k", () => {
    expect([1, 2, 3, 4, 5].map((k) => passK(4, 5, k))).toEqual(near([0.8, 0.6, 0.4, 0.2, 0]));
    expect([1, 3, 5, 8].map((k) => passK(7, 10, k))).toEqual(near([0.7, 0.29167, 0.08333, 0]));
    expect(
      meanPassK(
        [5, 4, 3, 0].map((wins) => [...times(wins, 1), ...times(5 - wins, 0)]),
        3,
      ),
    ).toBeCloseTo(0.375);
  });

  test("summaries, differences, gain, F1 and Spearman", () => {
    expect(Object.values(summaryOf([1, 0.8, 0.6, 1, 0.75]))).toEqual(near([0.83, 0.17176, 0.07681, 0.6, 1, 5]));
    expect(summaryOf([0.7])).toMatchObject({ stddev: 0, stdError: 0 });
    const { value, stdError } = differenceOf([[0.9], [0.8], [1], [0.6]], [[0.6], [0.7], [0.5], [0.65]]);
    expect([value, stdError]).toEqual(near([0.2125, 0.119678]));
    expect([gainOf(0.95, 0.9), gainOf(0.45, 0.4), gainOf(0.5, 0.8), gainOf(1, 1)]).toEqual([
      ...near([0.5, 0.08333, -1.5]),
      null,
    ]);
    const trials = [
      ...times(7, { expected: true, fired: true }),
      ...times(2, { expected: false, fired: true }),
      ...times(3, { expected: true, fired: false }),
    ];
    expect([triggerMetrics(trials).f1, spearman([80, 60, 60, 95, 40], [4, 3, 2, 5, 3])]).toEqual(
      near([0.7368, 0.763158]),
    );
  });

  test("a typical run", () => {
    const treated = [
      [1, 1, 1, 1, 1],
      [1, 1, 0.75, 1, 1],
      [1, 0.5, 1, 0.75, 1],
      [0.5, 0.75, 0.5, 1, 0.75],
    ];
    const untreated = [
      [0.5, 0.75, 0.5, 0.5, 1],
      [0.25, 0.5, 0.5, 0.25, 0.5],
      [0.75, 0.5, 0.75, 0.5, 0.5],
      [0.5, 0.5, 0.25, 0.5, 0.5],
    ];
    const [rate, baseline, lift] = [
      passRateOf(treated).value,
      passRateOf(untreated).value,
      differenceOf(treated, untreated),
    ];
    expect([
      effectivenessOf(rate, baseline),
      reliabilityOf(treated, kFor(5)),
      lift.value,
      lift.stdError,
      gainOf(rate, baseline),
    ]).toEqual(near([0.875, 0.375, 0.35, 0.07071, 0.73684]));
    expect([lift.significant, ...lift.interval]).toEqual([true, ...near([0.12497, 0.57503])]);
  });

  test.for([
    [{ D1: 0.75, D2: 0.84, D3: 0.62, D4: 0.8, D5: 0.9 }, 78],
    [{ D1: 1, D4: 0.625, D5: 0.8 }, 79],
    [{ D1: 1.4, D2: -0.2, D3: 0.5 }, 38],
    [{ D4: 0.625 }, 62],
  ])("%j scores %i", ([dimensions, score]) => expect(compositeOf(dimensions, WEIGHTS).score).toBe(score));
});

describe("where skval is flawed", () => {
  test("a useless skill scores lower, and a harmful one lower still", () => {
    expect([
      effectivenessOf(0.8, 0.5),
      effectivenessOf(0.8, 0.8),
      effectivenessOf(0.8, 0.9),
      effectivenessOf(0.8, 1),
    ]).toEqual(near([0.8, 0.4, 0.2, 0]));
  });

  test("steady runs are reliable, as far as they get", () => {
    expect([reliabilityOf([times(5, 0.8)], 3), reliabilityOf([times(5, 0)], 3)]).toEqual([0.8, 0]);
  });

  test("a tiny lift, or one from a few runs of one eval, is not significant", () => {
    expect(
      differenceOf(
        [
          [1, 1, 1],
          [1, 1, 1],
        ],
        [
          [1, 1, 0.9],
          [1, 0.9, 0.9],
        ],
      ).significant,
    ).toBe(false);
    expect(differenceOf([[1, 1, 0.5, 1, 1]], [[0.5, 1, 0.5, 0.5, 1]]).significant).toBe(false);
    expect([isLopsided(5, 0), isLopsided(6, 0)]).toEqual([false, true]);
  });

  test("an eval with one trial does not lower k", () =>
    expect(reliabilityOf([[1, 1, 1, 1, 0], [1]], kFor(5))).toBeCloseTo(0.4));

  test("a skill that never triggers, or has an error, does not ship", () => {
    expect(compositeOf({ D1: 1, D2: 1, D3: 1, D4: 1, D5: 0 }, WEIGHTS)).toMatchObject({ score: 85, verdict: "Revise" });
    expect(compositeOf({ D1: 0.78, D4: 1 }, WEIGHTS, { isVetoed: false, hasError: true }).verdict).toBe("Revise");
  });
});

test.for([
  [1, 5, 1],
  [2, 1, 1],
  [2, 3, 1],
  [4, 5, 1],
  [4, 5, 4],
  [8, 2, 3],
])(
  "with no true effect, %i evals of %i trials and %i expectations are significant at most 5 times in 100",
  ([evals, trials, expectations]) =>
    expect(simulate({ evals, trials, expectations, lift: 0 }, 2000)).toBeLessThanOrEqual(0.05),
);

test("a real effect is found", () =>
  expect(simulate({ evals: 12, trials: 5, expectations: 4, lift: 0.2 }, 300)).toBeGreaterThan(0.9));

test("the deductions add up, and a better dimension never lowers the score", () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(fc.record({ D1: share, D2: share, D4: share }), (dimensions) => {
      const { score, deductions } = compositeOf(dimensions, WEIGHTS);
      expect(deductions.reduce((left, { points }) => left - points, 100)).toBe(score);
      expect(compositeOf({ ...dimensions, D2: 1 }, WEIGHTS).score).toBeGreaterThanOrEqual(score);
    }),
  );
});

describe("calibrate", () => {
  const share = fc.noBias(fc.integer({ min: 0, max: 100 })).map((value) => value / 100);
  const rows = fc.sample(fc.record({ D1: share, D2: share, D3: share, D4: share, D5: share }), {
    numRuns: 60,
    seed: 7,
  });
  const calibrated = async (rate, some = rows) => {
    const root = tempFolder({
      "ratings.json": JSON.stringify(some.map((dims) => ({ dims, human_score: rate(dims) }))),
    });
    const { stdout, stderr } = await cli(root, "calibrate", "ratings.json", "--format", "json");
    return stdout ? JSON.parse(stdout) : stderr;
  };

  test("finds what the rater cares about", async () => {
    const { weights, heldOut, recommended } = await calibrated(({ D4, D1 }) => 4 * D4 + D1);
    expect([weights.D4 >= 0.6, heldOut.fitted > 0.95, recommended]).toEqual([true, true, true]);
  });

  test("keeps the standard weights when they are right, and refuses too few ratings", async () => {
    expect((await calibrated(({ D1, D2, D3, D4, D5 }) => 3 * D1 + 6 * D2 + 4 * D3 + 4 * D4 + 3 * D5)).recommended).toBe(
      false,
    );
    expect(await calibrated(() => 1, rows.slice(0, 4))).toContain("at least 10");
  });
});
