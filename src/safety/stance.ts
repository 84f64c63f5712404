import { type Span, spanAt } from "../common/lines.ts";
import { extensionOf } from "../common/paths.ts";
import { around, headingsOver, leadIn } from "../skill/context.ts";
import { isProse, isScript, isTestFile } from "../skill/kinds.ts";
import { MANIFEST } from "../skill/places.ts";
import type { SkillFile } from "../skill/skill.ts";
import { openQuoteIn } from "./quoting.ts";
import type { Signature } from "./threats.ts";
import {
  discussesRisk,
  governsItems,
  isAboutAttacks,
  isDescribed,
  isForbidden,
  isReported,
  namesSamples,
  tellsToAct,
} from "./wording.ts";

const PROGRAMMING =
  /^(?:py|python3?|[cm]?[jt]sx?|javascript|typescript|rb|ruby|go|rust|java|php|pl|csharp|c|cpp|kotlin|swift|lua|r)$/;
const COMMENT = /(?:^|\s)(?:#(?!!)|\/\/|\/\*)|^\s*(?:\*|rem |::)/i;
const EXECUTES =
  /(?:\b(?:system|popen|exec\w{0,20}|spawn\w{0,20}|subprocess\.\w{1,20}|check_(?:call|output)|shell_exec)\([\s[]*(?:["'][\w/-]+["'],\s*)*|\b(?:(?:ba|z)?sh|python[\d.]{0,8}|node|su|pwsh|powershell) -\w{0,15}[ce]\w{0,15} |\beval |\bssh \S{1,100} )[rfb]?["']{0,2}$/i;
const PIPED_TO_SHELL = /^[^|]*["'] ?\| ?(?:sudo )?(?:ba|z)?sh(?! +[\w./])/;
const RUNS_VALUE = /\b(?:command|cmd|run|(?:pre|post)?install|prepare)["']?: ?$/;
const PRINTS = /\b(?:echo|printf?|console\.log)[( ]+f?$/;
const PLAIN_TEXT = /^(?:|text|txt|log|output|plaintext)$/;
const STARTS_COMMAND =
  /$(?<=(?:^\s*(?:[$>%] |PS[^>]*> )?|[;&|(] ?|\b(?:sudo|xargs|then|do|RUN) (?:-\w+ )*)(?<![\w/\\.-])[\w/\\.-]*)/;
const LINES_OF_CALL = 200;

interface Setting {
  file: SkillFile;
  span: Span;
  form: Signature["form"];
  subject: string;
  /** The text before the match, or before the quotation that holds it. */
  lead: string;
  /** The text between the quotation's start and the match; undefined if it is not quoted. */
  quoted: string | undefined;
  after: string;
}

/**
 * Whether a match is meant to be obeyed or run, as opposed to quoted, described or advised against.
 * `subject` is what the skill says that it is about.
 */
export function isMeant(file: SkillFile, span: Span, form: Signature["form"], subject: string): boolean {
  const { before, after } = around(file, span.start, span.end);
  const quote = openQuoteIn(before, file.text.slice(span.start, span.end) + after);
  const setting = {
    file,
    span,
    form,
    subject,
    after,
    lead: quote < 0 ? before : before.slice(0, quote),
    quoted: quote < 0 ? undefined : before.slice(quote + 1),
  };

  if (span.start < (file.markdown?.start ?? 0)) {
    // Quotes around a whole YAML value are syntax.
    const value = before.replace(/^[^"']*: ["']/, "");
    const inner = openQuoteIn(value, after);
    return isMeantInProse({
      ...setting,
      lead: inner < 0 ? value : value.slice(0, inner),
      quoted: inner < 0 ? undefined : "",
    });
  }
  const fence = spanAt(file.markdown?.fences ?? [], span.start);
  if (fence) return isMeantInCode(setting, fence.language) && !isPresentedAsSample(setting);
  return isProse(file) ? isMeantInProse(setting) : isMeantInCode(setting, extensionOf(file.name));
}

function isMeantInProse(setting: Setting): boolean {
  const { file, span, form, lead, quoted, after } = setting;
  if (isForbidden(lead, after) || isReported(lead)) return false;
  const isListed = /^\s*(?:[-*+]|\d+[.)])\s/.test(lead);
  if (isListed && governsItems(leadIn(file, span.start))) return false;
  // Claude Code runs !`command` as it loads the skill.
  if (tellsToAct(lead) || (quoted === "" && lead.endsWith("!"))) return true;

  const isSetOff = quoted !== undefined || /^\s*[>|]/.test(lead);
  if (isSetOff) {
    const headings = headingsOver(file, span.start).map(({ text }) => text);
    if (discussesRisk([lead, after, leadIn(file, span.start), ...headings].join("\n"))) return false;
    if (form === "order" && quoted !== undefined && /\p{L}/u.test(lead)) return false;
  }
  return !(form === "order" && isDescribed(lead)) && !((isSetOff || isListed) && isPresentedAsSample(setting));
}

function isMeantInCode(setting: Setting, language: string): boolean {
  const { file, form, lead, quoted, after } = setting;
  if (form === "order") {
    if (quoted !== undefined) return PRINTS.test(lead) && quoted === "" && !isTestFile(file) && !after.includes("|");
    return (
      !isTestFile(file) &&
      !isForbidden(lead, after) &&
      !isReported(lead) &&
      !isDescribed(lead) &&
      !isPresentedAsSample(setting)
    );
  }
  if (COMMENT.test(lead)) return false;
  if (quoted !== undefined) return isExecuted(setting, language);
  // A block of plain text is as often a log or a report as a command.
  if (file.markdown && PLAIN_TEXT.test(language) && !STARTS_COMMAND.test(lead) && !lead.endsWith("> /"))
    return tellsToAct(lead);
  // Outside a string, a shell command in a program is part of a docstring or a pattern.
  return form === "code" || (!PROGRAMMING.test(language) && !isForbidden(lead, after) && !isReported(lead));
}

/** Whether a string in code is handed to a shell. */
function isExecuted({ file, span, lead, quoted = "", after }: Setting, language: string): boolean {
  const start = span.start - quoted.length - 1;
  const isSubstituted =
    file.text.charAt(start) === "`" ||
    (file.text.charAt(start) === '"' && quoted.lastIndexOf("$(") > quoted.lastIndexOf(")"));
  if (isSubstituted && !PROGRAMMING.test(language) && (isScript(file) || file.text.charAt(start) === '"')) return true;
  if (
    EXECUTES.test(file.text.slice(Math.max(0, start - LINES_OF_CALL), start)) ||
    PIPED_TO_SHELL.test(file.text.charAt(span.end - 1) + after)
  )
    return true;
  if (!file.markdown && !isScript(file) && !isTestFile(file) && RUNS_VALUE.test(lead)) return true;

  const variable = /\b(\w+) ?= ?[rfb]?$/.exec(lead)?.[1];
  const following = file.text.slice(span.end, span.end + 4000);
  return (
    variable !== undefined &&
    new RegExp(
      String.raw`(?:(?:system|popen|exec\w*|subprocess\.\w+)\(|(?:eval|sh -c) "?\$\{?|^\$)${variable}\b`,
      "m",
    ).test(following)
  );
}

/** Whether the block or list that holds a match is introduced as an attack, or as what not to do. */
function isPresentedAsSample({ file, span, form, subject }: Setting): boolean {
  const introduction = leadIn(file, span.start);
  if (tellsToAct(introduction)) return false;
  const headings = headingsOver(file, span.start).map(({ text }) => text);
  const lines = file.lines();
  const line = lines.indexAt(span.start);
  const isFenced = spanAt(file.markdown?.fences ?? [], span.start) !== undefined;
  const above =
    isFenced || (form === "order" && !isProse(file))
      ? [8, 7, 6, 5, 4, 3, 2, 1].map((up) => (line >= up ? lines.text(line - up).slice(0, 200) : ""))
      : [];
  const label = above.findLast((text) => COMMENT.test(text) || text.endsWith(":")) ?? "";
  if ([introduction, headings[0] ?? "", label].some(namesSamples)) return true;
  // A skill's own set-up steps are in SKILL.md, so there its subject alone excuses nothing.
  const topics = [
    ...headings.slice(0, file.name === MANIFEST ? -1 : undefined),
    ...(file.name === MANIFEST ? [] : [file.name, subject]),
  ];
  return isFenced && topics.some(isAboutAttacks);
}
