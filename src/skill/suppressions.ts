import { memoize } from "../common/collections.ts";
import { type Span, spanAt, spanOf } from "../common/lines.ts";
import type { SkillFile } from "./skill.ts";

const DIRECTIVE = /(?:<!--|#|\/\/) ?skillgate-disable(-next-line|-file)\b(.*)/g;

interface Suppression {
  at: Span;
  rules: string[];
  reason: string;
  /** Counting from 0; undefined for the whole file. */
  line: number | undefined;
}

/** A file's `skillgate-disable-…` comments, valid or not. One shown as code is only a sample. */
export const suppressionsIn = memoize((file: SkillFile): Suppression[] => {
  if (!file.text.includes("skillgate-disable")) return [];
  const samples = [file.markdown?.fences ?? [], file.markdown?.codeSpans() ?? []];
  return [...file.text.matchAll(DIRECTIVE)]
    .filter(({ index }) => !samples.some((spans) => spanAt(spans, index)))
    .map((match) => {
      const [words = ""] = (match[2] ?? "").split("-->");
      const [rules = "", ...reason] = words.split(" --");
      return {
        at: spanOf(match),
        rules: rules.split(/[\s,]+/).filter(Boolean),
        reason: reason.join(" --").trim(),
        line: match[1] === "-file" ? undefined : nextLineWithText(file, match.index),
      };
    });
});

/** Formatters put a blank line after a comment. */
function nextLineWithText(file: SkillFile, offset: number): number {
  const lines = file.lines();
  let line = lines.indexAt(offset) + 1;
  while (line < lines.count && lines.text(line).trim() === "") line++;
  return line;
}
