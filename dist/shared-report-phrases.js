import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  SEVERITIES
} from "./shared-rules-index.js";
import {
  code,
  count,
  digits,
  listed
} from "./shared-common-words.js";
import {
  groupBy,
  unique
} from "./shared-common-collections.js";

// src/report/phrases.ts
function isActionable({ status, blocking }) {
  return blocking === true || status === void 0 || status === "new";
}
function foundNoSkills({ skills, review }) {
  return skills.length === 0 && !review?.unchanged;
}
function tally(findings) {
  const groups = groupBy(findings, ({ severity }) => severity);
  const age = findings.every(({ status }) => status === "new") ? "new " : "";
  return listed(
    SEVERITIES.flatMap(
      (severity) => groups.has(severity) ? count(groups.get(severity)?.length ?? 0, age + severity) : []
    )
  );
}
function outcomeOf(report) {
  const { skills, findings, failures, review } = report;
  if (!report.passed) {
    const blocked = unique(findings.filter(({ blocking }) => blocking).map(({ skill }) => skill));
    const named = skills.filter(({ path }) => blocked.includes(path));
    const place = named.length === 1 ? code(named[0].name) : `${digits(named.length)} of ${count(skills.length, "skill")}`;
    const [first, ...more] = failures;
    const lead = named.length > 0 && named.length === blocked.length ? `${tally(findings.filter(({ blocking }) => blocking))} in ${place}` : first;
    return [lead, ...more.slice(0, 1), ...more.length > 1 ? [count(more.length - 1, "more failure")] : []].join("; ");
  }
  if (foundNoSkills(report)) return "no skills found";
  if (skills.length === 0) return "no skill changed";
  const notable = findings.filter((finding) => isActionable(finding) && finding.severity !== "note");
  const state = notable.length > 0 ? tally(notable) : `no ${review ? "new " : ""}errors or warnings`;
  return `${state} in ${count(skills.length, review ? "changed skill" : "skill")}`;
}
function footnotesOf({ review, skipped, suppressed, skills }) {
  const left = [
    ...skipped.skills.length > 0 ? [`${count(skipped.skills.length, "skill")} in test folders or excluded`] : [],
    ...skipped.ignored > 0 ? [count(skipped.ignored, "ignored path")] : []
  ];
  const short = (commit) => code(commit.slice(0, 7));
  return [
    review && `${review.head ? short(review.head) : "The working tree"} against base ${short(review.base)}, both under the same rules.`,
    review?.unchanged && `${count(review.unchanged, "skill")} unchanged.`,
    left.length > 0 && `Skipped ${listed(left)}.`,
    suppressed.length > 0 && `${count(suppressed.length, "finding")} suppressed.`,
    skills.length > 0 && "Static score; model checks are off."
  ].filter((sentence) => typeof sentence === "string");
}
function configEditNotice({ review }) {
  if (!review?.configEdit) return void 0;
  const { path, valid } = review.configEdit;
  return `This change edits ${code(path)}. The edit ${valid ? "is valid and applies" : "is invalid, and would apply"} once merged; this review did not use it.`;
}
function signed(delta) {
  return `${delta < 0 ? "\u2212" : "+"}${digits(Math.abs(delta))}`;
}
function changeOf({ change, base }) {
  return change === "renamed" && base ? `renamed from ${code(base.path)}` : change ?? "";
}
function capitalized(sentence) {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
function resultOf(report) {
  return `${report.passed ? "Passed" : "Failed"}: ${outcomeOf(report)}`;
}

export {
  isActionable,
  foundNoSkills,
  tally,
  footnotesOf,
  configEditNotice,
  signed,
  changeOf,
  capitalized,
  resultOf
};
