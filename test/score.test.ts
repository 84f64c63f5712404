import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../src/common/collections.ts";
import { RULES } from "../src/rules/index.ts";
import { SEVERITIES } from "../src/rules/rule.ts";
import { rate } from "../src/score/score.ts";

const finding = fc.record({
  rule: fc.constantFrom(...RULES.map(({ id }) => id)),
  severity: fc.constantFrom(...SEVERITIES),
});
const findings = fc.array(finding, { maxLength: 12 });

test("a new finding never raises a score, and every lost point is explained", () => {
  fc.assert(
    fc.property(findings, finding, (old, added) => {
      const { score, deductions } = rate([...old, added]);
      expect(score).toBeLessThanOrEqual(rate(old).score);
      expect(score + sum(deductions, ({ points }) => points)).toBe(100);
    }),
  );
});

test("a skill with an error is never Ship", () => {
  fc.assert(
    fc.property(findings, finding, (old, added) => {
      expect(rate([...old, { ...added, severity: "error" }]).verdict).not.toBe("Ship");
    }),
  );
});

test.for([
  [[], 100, "A", "Ship"],
  [["sample-link note"], 100, "A", "Ship"],
  [["body-budget warning", "broken-anchor warning"], 88, "B", "Ship"],
  [["broken-link error", "broken-link error"], 74, "C", "Revise"],
  [["broken-link error", "name-mismatch error"], 56, "D", "Revise"],
  [["invalid-yaml error"], 0, "F", "Reject"],
])("%j scores %i", ([given, score, grade, verdict]) => {
  const scored = given.map((text) => text.split(" ")).map(([rule, severity]) => ({ rule, severity }));
  expect(rate(scored)).toMatchObject({ score, grade, verdict });
});
