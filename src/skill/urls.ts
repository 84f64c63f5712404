import { spanAt } from "../common/lines.ts";
import { isTemplateFile } from "./kinds.ts";
import type { SkillFile, WebLink } from "./skill.ts";

// Parentheses stay in a URL when they pair up, as Wikipedia's do.
const BARE_URL = /https?:\/\/(?:[^\s()<>[\]"`|\u3000-\u303F\uFF00-\uFFEF]|\([^\s()]*\))+/gi;
const TEMPLATE_HOLE = /[{}<>$*]|\.\.\.|…|your[_-]|x{3}/i;
const SAMPLE_HOST = /(?:^|\.)(?:example(?:\.(?:com|net|org))?|localhost|local|invalid|internal)$|^[^.]*$/;

/** The web addresses that a file's prose sends a reader to. */
export function webLinksOf(file: SkillFile): WebLink[] {
  const { markdown, text } = file;
  if (!markdown || isTemplateFile(file)) return [];
  const isBare = (offset: number) =>
    ![markdown.links, markdown.fences, markdown.codeSpans(), markdown.comments].some((spans) => spanAt(spans, offset));

  const bare = [...text.matchAll(BARE_URL)]
    .filter(({ index, 0: url }) => isBare(index) && !/[<[]/.test(text.charAt(index + url.length)))
    .map(({ index, 0: url }) => {
      const destination = url.replace(/[.,:;!?'*_]{1,4}$/, "");
      return { start: index, end: index + destination.length, destination };
    });
  return [...markdown.links, ...bare].flatMap(({ start, end, destination }) => {
    if (!/^https?:/i.test(destination) || TEMPLATE_HOLE.test(destination) || !URL.canParse(destination)) return [];
    const url = new URL(destination);
    url.hash = "";
    return SAMPLE_HOST.test(url.hostname) ? [] : { file, start, end, url: url.href };
  });
}
