import { memoize } from "../../common/collections.ts";
import { extensionOf } from "../../common/paths.ts";
import type { LocalLink, Skill } from "../../skill/skill.ts";
import { isPlaceholderPath, isTemplateFile } from "./samples.ts";
import { suggestPath } from "./suggest.ts";

interface DeadLink {
  link: LocalLink;
  meant: string | undefined;
  /** False where the link may well be sample text. */
  isCertain: boolean;
}

export const deadLinks = memoize((skill: Skill): DeadLink[] =>
  skill.links
    .filter(({ target }) => target.kind === "missing" || target.kind === "loop")
    .map((link) => {
      const meant = link.recased ?? suggestPath(skill, link.file, link.written);
      return { link, meant, isCertain: link.recased !== undefined || isPromise(link, meant) };
    }),
);

function isPromise({ written, file }: LocalLink, meant: string | undefined): boolean {
  if (isPlaceholderPath(written)) return false;
  if (meant && extensionOf(written)) return true;
  const isBareWord = !written.includes("/") && !extensionOf(written);
  const isWebRoute = written.startsWith("/") && extensionOf(written) !== "md";
  return !isBareWord && !isWebRoute && !isTemplateFile(file);
}

/** A path's identity across moves of the file that cites it. */
export function keyOf(written: string): string {
  return written.replace(/^(?:\.{1,2}\/)+/, "");
}
