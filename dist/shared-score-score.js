import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  RULES
} from "./shared-rules-index.js";
import {
  compareText,
  groupBy,
  sum
} from "./shared-common-collections.js";

// src/score/bands.ts
var BANDS = [
  { from: 90, grade: "A", verdict: "Ship" },
  { from: 80, grade: "B", verdict: "Ship" },
  { from: 70, grade: "C", verdict: "Revise" },
  { from: 50, grade: "D", verdict: "Revise" }
];
function bandOf(score) {
  const { grade = "F", verdict = "Reject" } = BANDS.find(({ from }) => score >= from) ?? {};
  return { grade, verdict };
}

// src/score/score.ts
var COSTS = {
  error: { first: 22, repeat: 4, cap: 38 },
  warning: { first: 6, repeat: 2, cap: 12 },
  note: { first: 0, repeat: 0, cap: 0 }
};
var STOPS_LOADING = new Set(RULES.filter((rule) => rule.stopsLoading).map(({ id }) => id));
var SAFETY = new Set(RULES.filter(({ category }) => category === "safety").map(({ id }) => id));
function rate(findings) {
  const costs = [...groupBy(findings, ({ rule }) => rule)].map(([rule, group]) => ({ rule, findings: group.length, points: costOf(group) })).toSorted((a, b) => b.points - a.points || compareText(a.rule, b.rule));
  let score = 100;
  const deductions = [];
  for (const cost of costs) {
    const points = Math.min(score, cost.points);
    if (points > 0) deductions.push({ ...cost, points });
    score -= points;
  }
  return { score, ...bandOf(score), scoring: "static", deductions };
}
function isVeto({ rule, severity }) {
  return severity === "error" && (STOPS_LOADING.has(rule) || SAFETY.has(rule));
}
function isUnsafe({ rule, severity }) {
  return severity === "error" && SAFETY.has(rule);
}
function costOf(findings) {
  if (findings.some(isVeto)) return 100;
  return sum(
    groupBy(findings, ({ severity }) => severity),
    ([severity, { length }]) => {
      const { first, repeat, cap } = COSTS[severity];
      return Math.min(cap, first + repeat * (length - 1));
    }
  );
}

export {
  rate,
  isVeto,
  isUnsafe
};
