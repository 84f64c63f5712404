import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  METRICS,
  byImportance,
  levelOf,
  measuredTexts,
  supportSentences
} from "./shared-report-figures.js";
import {
  changeOf,
  configEditNotice,
  footnotesOf,
  isActionable,
  resultOf,
  signed
} from "./shared-report-phrases.js";
import {
  isPresent
} from "./shared-report-report.js";
import {
  MAX_LEVEL
} from "./shared-config-profiles.js";
import {
  AGENT_IDS
} from "./shared-rules-index.js";
import {
  code,
  count,
  digits,
  listed,
  printable
} from "./shared-common-words.js";
import {
  SkillgateError
} from "./shared-common-errors.js";
import {
  sum
} from "./shared-common-collections.js";
import {
  __commonJS,
  __toESM
} from "./shared-runtime.js";

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module.exports = createColors();
    module.exports.createColors = createColors;
  }
});

// src/config/choices.ts
function parsePoints(name, text) {
  if (/^\d{1,3}$/.test(text) && Number(text) <= 100) return Number(text);
  throw new SkillgateError(`${name} must be a whole number from 0 to 100, not ${code(text)}`);
}
function parseChoice(name, text, choices) {
  const choice = choices.find((each) => each.toLowerCase() === text.toLowerCase());
  if (choice !== void 0) return choice;
  throw new SkillgateError(`${name} must be ${listed(choices, "or")}, not ${code(text)}`);
}
function parseList(text) {
  return text.split(/[\s,]+/).filter(Boolean);
}
function parseLevel(name, text) {
  const levels = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => String(level));
  return Number(parseChoice(name, text.replace(/^L/i, ""), levels));
}
function parseTargets(name, text) {
  return parseList(text).map((target) => parseChoice(name, target, AGENT_IDS));
}

// src/report/annotations.ts
var COMMANDS = { error: "error", warning: "warning", note: "notice" };
function annotated(report) {
  return byImportance(report.findings.filter(isActionable));
}
function renderAnnotations(report) {
  return annotated(report).map(annotationOf).join("");
}
function annotationOf({ severity, rule, file, line, column, endColumn, message, help }) {
  const properties = Object.entries({ file, line, col: column, endColumn, title: `skillgate: ${rule}` }).filter(([, value]) => value !== void 0).map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
  return `::${COMMANDS[severity]} ${properties.join(",")}::${`${message}
${help}`.replace(/[%\r\n]/g, encodeURIComponent)}
`;
}

// src/report/json.ts
var ACTIVE_CHARACTERS = /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]|(?<=##)\[/g;
function renderJson(report) {
  const json = JSON.stringify(report, void 0, 2);
  return `${json.replace(ACTIVE_CHARACTERS, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`)}
`;
}

// node_modules/get-east-asian-width/lookup-data.js
var ambiguousMinimalCodePoint = 161;
var ambiguousMaximumCodePoint = 1114109;
var ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];
var fullwidthMinimalCodePoint = 12288;
var fullwidthMaximumCodePoint = 65510;
var fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];
var wideMinimalCodePoint = 4352;
var wideMaximumCodePoint = 262141;
var wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

// node_modules/get-east-asian-width/utilities.js
var isInRange = (ranges, codePoint) => {
  let low = 0;
  let high = Math.floor(ranges.length / 2) - 1;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    const i = mid * 2;
    if (codePoint < ranges[i]) {
      high = mid - 1;
    } else if (codePoint > ranges[i + 1]) {
      low = mid + 1;
    } else {
      return true;
    }
  }
  return false;
};

// node_modules/get-east-asian-width/lookup.js
var commonCjkCodePoint = 19968;
var [wideFastPathStart, wideFastPathEnd] = /* @__PURE__ */ findWideFastPathRange(wideRanges);
function findWideFastPathRange(ranges) {
  let fastPathStart = ranges[0];
  let fastPathEnd = ranges[1];
  for (let index = 0; index < ranges.length; index += 2) {
    const start = ranges[index];
    const end = ranges[index + 1];
    if (commonCjkCodePoint >= start && commonCjkCodePoint <= end) {
      return [start, end];
    }
    if (end - start > fastPathEnd - fastPathStart) {
      fastPathStart = start;
      fastPathEnd = end;
    }
  }
  return [fastPathStart, fastPathEnd];
}
var isAmbiguous = (codePoint) => {
  if (codePoint < ambiguousMinimalCodePoint || codePoint > ambiguousMaximumCodePoint) {
    return false;
  }
  return isInRange(ambiguousRanges, codePoint);
};
var isFullwidth = (codePoint) => {
  if (codePoint < fullwidthMinimalCodePoint || codePoint > fullwidthMaximumCodePoint) {
    return false;
  }
  return isInRange(fullwidthRanges, codePoint);
};
var isWide = (codePoint) => {
  if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) {
    return true;
  }
  if (codePoint < wideMinimalCodePoint || codePoint > wideMaximumCodePoint) {
    return false;
  }
  return isInRange(wideRanges, codePoint);
};

// node_modules/get-east-asian-width/index.js
function validate(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}

// src/report/text.ts
var import_picocolors = __toESM(require_picocolors(), 1);

// src/report/terminal.ts
var TINTS = {
  error: "red",
  warning: "yellow",
  note: "cyan",
  Ship: "green",
  Revise: "yellow",
  Reject: "red"
};

// src/report/terminal-skills.ts
var TITLES = ["Score", "Grade", "Level", "Always", "On trigger", "On demand"];
var FIRST_TOKEN_COLUMN = 3;
function skillTable(skills, paint) {
  if (skills.length === 0) return [];
  const rows = skills.map(cellsOf);
  const widths = TITLES.map(
    (title, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), title.length)
  );
  const aligned = (cells) => widths.map((width, column) => (cells[column] ?? "")[column === 1 ? "padEnd" : "padStart"](width));
  const lines = skills.map((skill, index) => {
    const [score, grade, ...rest] = aligned(rows[index] ?? []);
    const tint = skill.verdict ? paint[TINTS[skill.verdict]] : paint.dim;
    const lost = isPresent(skill) ? skill.deductions.map(({ rule, points }) => `${rule} ${signed(-points)}`) : [];
    const remarks = [changeOf(skill), ...lost].filter(Boolean).join(", ");
    return [tint(`${score}  ${grade}`), ...rest, printable(skill.path) + (remarks && paint.dim(`  (${remarks})`))].join(
      "  "
    );
  });
  const overTokens = [...aligned([]).slice(0, FIRST_TOKEN_COLUMN), "Tokens loaded"];
  return [paint.bold(overTokens.join("  ")), paint.bold([...aligned(TITLES), "Skill"].join("  ")), ...lines];
}
function skillDetails(skill, paint) {
  const labelled = (label, lines) => lines.map((line, index) => `  ${paint.dim((index === 0 ? label : "").padEnd(10))}${line}`);
  const figures = measuredTexts(skill.metrics).flatMap((metrics) => {
    const all = METRICS.map(([title, value]) => `${title.toLowerCase()} ${value(metrics)}`).filter(
      (text) => !text.endsWith("\u2013")
    );
    return [
      printable(metrics.file),
      ...[0, 5, 10].map((from) => `  ${all.slice(from, from + (from < 10 ? 5 : 10)).join(" \xB7 ")}`)
    ].filter((line) => line.trim());
  });
  const files = skill.metrics.files ? skill.tokens.files.map(({ file, tokens }) => `${digits(tokens).padStart(7)}  ${printable(file)}`) : [];
  return [
    paint.bold(printable(skill.path)),
    ...labelled("SkillSpec", [levelOf(skill)]),
    ...labelled("Agents", supportSentences(skill.agents)),
    ...labelled("Metrics", figures),
    ...labelled("Tokens", files)
  ];
}
function cellsOf(skill) {
  if (!isPresent(skill)) return [`${skill.base.score} \u2192 \u2013`];
  const { score, base, grade, verdict, tokens, conformance } = skill;
  const moved = base && base.score !== score ? `${base.score} \u2192 ${score} (${signed(score - base.score)})` : String(score);
  return [
    moved,
    `${grade} ${verdict}`,
    `L${conformance.level}`,
    digits(tokens.always),
    digits(tokens.onTrigger),
    digits(tokens.onDemand)
  ];
}

// src/report/text.ts
var MAX_NOTES_SHOWN = 20;
function renderText(report, { color = false, verbose = false, quiet = false } = {}) {
  const paint = import_picocolors.default.createColors(color);
  const { findings } = report;
  const framed = findings.filter(
    (finding) => finding.blocking || !quiet && isActionable(finding) && finding.severity !== "note"
  );
  const notes = findings.filter((finding) => isActionable(finding) && finding.severity === "note");
  const showsNotes = verbose || notes.length <= MAX_NOTES_SHOWN;
  const old = findings.filter((finding) => !isActionable(finding) && (verbose || finding.severity !== "note"));
  const waived = report.suppressed.filter(({ status }) => verbose || status === "new");
  const present = report.skills.filter(isPresent);
  const detailed = verbose || present.some(({ metrics }) => metrics.files) || present.length === 1 && !report.review;
  const details = [
    titled(
      "Notes",
      showsNotes ? notes.map((finding) => brief(finding, paint)) : [`  ${count(notes.length, "note")}; list them with --verbose`]
    ),
    titled(
      "Already in the base",
      old.filter(({ status }) => status === "existing").map((finding) => brief(finding, paint))
    ),
    titled(
      "Fixed",
      old.filter(({ status }) => status === "fixed").map((finding) => brief(finding, paint))
    ),
    titled(
      "Suppressed",
      waived.map((finding) => `${brief(finding, paint)} (reason: ${printable(finding.reason)})`)
    ),
    configEdit(report),
    ...detailed ? present.map((skill) => skillDetails(skill, paint)) : [],
    skillTable(report.skills, paint)
  ];
  const result = paint.bold(paint[report.passed ? "green" : "red"](`${resultOf(report)}.`));
  const footer = [...report.notices, ...footnotesOf(report)].join(" ");
  const closing = [...report.failures.slice(2), paint.dim(quiet ? "" : footer), result];
  return `${[...framed.map((finding) => frame(finding, paint)), ...quiet ? [] : details, closing.filter(Boolean)].filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n")}
`;
  function titled(title, lines) {
    return lines.length > 0 ? [paint.bold(title), ...lines] : [];
  }
}
function frame(finding, paint) {
  const { severity, rule, message, help, line, excerpt } = finding;
  const tint = paint[TINTS[severity]];
  const gutter = " ".repeat(String(line).length);
  const source = excerpt && [
    paint.dim(`${gutter} |`),
    `${paint.dim(`${line} |`)} ${excerpt.before}${excerpt.marked}${excerpt.after}`,
    `${paint.dim(`${gutter} |`)} ${" ".repeat(widthOf(excerpt.before))}${tint("^".repeat(Math.max(1, widthOf(excerpt.marked))))}`
  ];
  return [
    paint.bold(`${tint(`${severity}[${rule}]`)}: ${message}`),
    `${gutter}${paint.dim("-->")} ${placeOf(finding)}`,
    ...source ?? [],
    `${gutter} ${paint.dim("=")} help: ${help}`
  ];
}
function brief(finding, paint) {
  return `  ${paint[TINTS[finding.severity]](`${finding.severity}[${finding.rule}]`)} ${placeOf(finding)}: ${finding.message}`;
}
function placeOf({ file, line, column }) {
  return [printable(file), line, ...column ? [column] : []].join(":");
}
function configEdit(report) {
  const notice = configEditNotice(report);
  const { added = [], removed = [] } = report.review?.configEdit ?? {};
  return notice ? [notice, ...removed.map((line) => `  - ${printable(line)}`), ...added.map((line) => `  + ${printable(line)}`)] : [];
}
function widthOf(text) {
  return sum(text.replace(new RegExp("\\p{M}", "gu"), ""), (char) => eastAsianWidth(char.codePointAt(0) ?? 0));
}

export {
  parsePoints,
  parseChoice,
  parseList,
  parseLevel,
  parseTargets,
  renderAnnotations,
  renderJson,
  renderText
};
