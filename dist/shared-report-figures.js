import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isVeto
} from "./shared-score-score.js";
import {
  AGENTS,
  SEVERITIES
} from "./shared-rules-index.js";
import {
  code,
  digits,
  listed
} from "./shared-common-words.js";

// src/report/importance.ts
function byImportance(findings) {
  const seen = /* @__PURE__ */ new Map();
  const ranked = findings.map((finding) => {
    const mistake = `${finding.skill}\0${finding.rule}`;
    const repeat = seen.get(mistake) ?? 0;
    seen.set(mistake, repeat + 1);
    return {
      finding,
      repeat,
      level: SEVERITIES.indexOf(finding.severity),
      veto: Number(isVeto(finding)),
      age: Number(finding.status === "existing")
    };
  });
  return ranked.toSorted((a, b) => a.level - b.level || a.age - b.age || a.repeat - b.repeat || b.veto - a.veto).map(({ finding }) => finding);
}

// src/report/figures.ts
var names = (list) => list.join(", ") || "\u2013";
var METRICS = [
  ["Words", ({ content }) => digits(content.wordCount)],
  ["Sentences", ({ content }) => digits(content.sentenceCount)],
  ["Imperative", ({ content }) => `${digits(content.imperativeCount)} (${content.imperativeRatio})`],
  ["Code blocks", ({ content }) => `${digits(content.codeBlockCount)} (${content.codeBlockRatio})`],
  ["Languages", ({ content }) => names(content.codeLanguages.slice(0, 12).map(code))],
  ["Density", ({ content }) => String(content.informationDensity)],
  ["Strong/weak", ({ content }) => `${digits(content.strongMarkers)}/${digits(content.weakMarkers)}`],
  ["Specificity", ({ content }) => String(content.instructionSpecificity)],
  ["Sections", ({ content }) => digits(content.sectionCount)],
  ["List items", ({ content }) => digits(content.listItemCount)],
  ["Contamination", ({ contamination }) => `${contamination.level} (${contamination.score})`],
  ["Primary", ({ contamination }) => contamination.primaryCategory ?? "\u2013"],
  [
    "Mismatched",
    ({ contamination }) => names(Object.entries(contamination.mismatchWeights).map(([name, weight]) => `${name} \xD7${weight}`))
  ],
  ["Tools", ({ contamination }) => names(contamination.multiInterfaceTools)],
  ["Technologies", ({ contamination }) => names(contamination.techReferences)],
  ["Breadth", ({ contamination }) => String(contamination.scopeBreadth)]
];
function measuredTexts(metrics) {
  const references = metrics.references ? [{ ...metrics.references, file: "references/" }] : [];
  return [{ ...metrics, file: "SKILL.md" }, ...references, ...metrics.files ?? []];
}
function levelOf({ conformance: { level, next } }) {
  return `L${level}${next.length > 0 ? `; L${level + 1} needs ${listed(next)}` : ""}`;
}
var VERBS = { loads: "loads it", degrades: "degrades it", drops: "drops it", unknown: "is not known to load it" };
function supportSentences(agents) {
  const others = agents.filter(({ status }) => status !== "loads");
  const loading = agents.filter(({ status }) => status === "loads").map(({ agent }) => AGENTS[agent].name);
  return [
    ...others.map(({ agent, status, reasons }) => `${AGENTS[agent].name} ${VERBS[status]}: ${listed(reasons)}.`),
    ...loading.length > 0 ? [`Loads in ${listed(loading)}.`] : []
  ];
}

export {
  byImportance,
  METRICS,
  measuredTexts,
  levelOf,
  supportSentences
};
