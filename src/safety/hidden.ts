import { groupBy, memoize, unique } from "../common/collections.ts";
import { type Span, spanAt, spanOf } from "../common/lines.ts";
import type { Place, Skill, SkillFile } from "../skill/skill.ts";
import type { Invisible } from "./invisible.ts";
import { plainTextOf } from "./plain-text.ts";
import { scannedFiles, threatsIn } from "./scan.ts";

interface Hidden extends Place {
  how: "comment" | Invisible["how"];
}

/** Markdown's other way to hide a line: a definition that no link uses. */
const DEFINITION_COMMENT = /^\[[^[\]\n]{1,20}\]: (?:#|<>) ["(].*/gm;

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
      ...(file.digest?.invisible ?? []).map((found) => ({ ...found, file })),
      ...unique([...comments, ...commands]).map((span) => ({ ...span, file, how: "comment" as const })),
    ];
  });
});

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
