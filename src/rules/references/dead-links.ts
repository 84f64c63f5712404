import { memoize } from "../../common/collections.ts";
import { extensionOf, isMarkdown } from "../../common/paths.ts";
import { isTemplateFile } from "../../skill/kinds.ts";
import { STANDARD_FOLDERS } from "../../skill/places.ts";
import { reachOf } from "../../skill/reach.ts";
import type { LocalLink, Skill } from "../../skill/skill.ts";
import { isPlaceholderPath } from "./placeholders.ts";
import { suggestPath } from "./suggest.ts";

const STARTER_SKILL = /^_?(?:template|template-skill|skill-template)$/;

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
      return { link, meant, isCertain: link.recased !== undefined || isPromise(skill, link, meant) };
    }),
);

function isPromise(skill: Skill, { written, file }: LocalLink, meant: string | undefined): boolean {
  if (meant && extensionOf(written)) return true;
  if (isPlaceholderPath(written) || isTemplateFile(file) || STARTER_SKILL.test(skill.folderName ?? "")) return false;
  // A skill at a repository's root holds the whole project's documents, which are not all its own.
  if (skill.folderName === undefined && !reachOf(skill).routes.has(file)) return false;
  if (written.startsWith("/")) return isMarkdown(written);
  // A word or a site's route has no extension, and does not start in any real folder.
  const [first = ""] = written.split("/");
  const startsInFolder =
    [".", "..", ...STANDARD_FOLDERS].includes(first) || skill.files.some(({ name }) => name.startsWith(`${first}/`));
  return extensionOf(written) !== "" || (written.includes("/") && startsInFolder);
}

/** A path's identity across moves of the file that cites it. */
export function keyOf(written: string): string {
  return written.replace(/^(?:\.{1,2}\/)+/, "");
}
