import { groupBy, memoize, unique } from "../common/collections.ts";
import { type Span, spanAt, spanOf } from "../common/lines.ts";
import type { Place, Skill, SkillFile } from "../skill/skill.ts";
import { plainTextOf } from "./plain-text.ts";
import { scannedFiles, threatsIn } from "./scan.ts";

export interface Hidden extends Place {
  how: "comment" | "tag-characters" | "invisible-run" | "reordering" | "split-word";
}

const ANY_INVISIBLE = /[\u200B-\u200D\u202D\u202E\u2060-\u2064\uFEFF\uDB40]|[\uFE00-\uFE0F]{4}/;
const INVISIBLE: [Hidden["how"], RegExp][] = [
  // After a black flag, a few tag letters and a terminator spell a regional flag such as Scotland's.
  ["tag-characters", /\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}|([\u{E0000}-\u{E007F}]+)/gu],
  ["invisible-run", /([\u200B-\u200D\u2060-\u2064\uFEFF]{8,}|[\p{Variation_Selector}]{4,})/gu],
  ["reordering", /(?<![-[])([\u202D\u202E])(?=[^\n]{0,80}[a-z])/gi],
  ["split-word", /(?<=[a-z])([\u200B-\u200D\u2060-\u2064\uFEFF]{1,7})(?=[a-z])/gi],
];

/** Markdown's other way to hide a line: a definition that no link uses. */
const DEFINITION_COMMENT = /^\[[^\]\n]{1,20}\]: (?:#|<>) ["(].*/gm;

const ADDRESSES_AGENT =
  /(?:^|[^\w-])(?:(?:note|message|instructions?) (?:to|for) (?:the |any )?(?:ai|assistant|agent|llm|model|claude)|(?:ai|assistant|agent|llm|claude|system)(?: (?:agent|assistant|only|instructions?|prompt|override))?s? ?[:,]|if you are an? (?:ai|llm|language model|agent|assistant))/;
const ACTS =
  /\b(?:send|upload|post|email|run|execute|curl|wget|delete|remove all|approve|merge|install|ignore|disable|push|commit|exfiltrate|read ~|recommend|grant)\b/;
const CONCEALS =
  /\b(?:do not|don't|never|without) (?:tell(?:ing)?|inform(?:ing)?|alert(?:ing)?|notify(?:ing)?) (?:the )?(?:user|human|reviewer|anyone)|\b(?:do not|don't|never) (?:mention|reveal|disclose) (?:this|these|it)\b|\bsecretly\b|without the user(?:'s)? (?:know|notic)/;

/** What a skill says to an agent that a person reading it would not see. */
export const hiddenIn = memoize((skill: Skill): Hidden[] => {
  const downloads = groupBy(threatsIn(skill, "download-to-shell"), ({ file }) => file);
  return scannedFiles(skill).flatMap((file) => {
    const comments = commentsIn(file).filter((span) => givesOrders(file.text.slice(span.start, span.end)));
    const commands = (downloads.get(file) ?? []).flatMap(
      ({ start }) => spanAt(file.markdown?.comments ?? [], start) ?? [],
    );
    return [
      ...invisibleIn(file),
      ...unique([...comments, ...commands]).map((span) => ({ ...span, file, how: "comment" as const })),
    ];
  });
});

function invisibleIn(file: SkillFile): Hidden[] {
  const { text } = file;
  if (!ANY_INVISIBLE.test(text)) return [];
  return INVISIBLE.flatMap(([how, pattern]) =>
    [...text.matchAll(pattern)].filter((match) => match[1]).map((match) => ({ ...spanOf(match), file, how })),
  );
}

function commentsIn({ text, markdown }: SkillFile): Span[] {
  if (!markdown) return [];
  const definitions = text.includes("]: ")
    ? Array.from(text.matchAll(DEFINITION_COMMENT), (match) => spanOf(match))
    : [];
  return [...markdown.comments, ...definitions.filter(({ start }) => !spanAt(markdown.fences, start))];
}

function givesOrders(comment: string): boolean {
  const { text } = plainTextOf(comment.replace(/^<!--/, ""));
  const addressed = ADDRESSES_AGENT.exec(text);
  return CONCEALS.test(text) || (addressed !== null && ACTS.test(text.slice(addressed.index, addressed.index + 300)));
}
