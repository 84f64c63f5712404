import { unescape } from "node:querystring";
import { exists } from "../tree/resolve.ts";
import type { Tree } from "../tree/tree.ts";
import type { LocalLink, SkillFile } from "./skill.ts";
import { recase, resolveWritten, withoutVariable } from "./targets.ts";

/** A URL, or a path on the user's own machine. */
const NOT_IN_REPOSITORY = /^(?:[a-z][a-z\d+.-]*:|\/\/|~|www\.)/i;
const TEMPLATE_HOLE = /[{}<>$*|]|\.\.\.|…/;

export function localLinksOf(tree: Tree, skillPath: string, file: SkillFile): LocalLink[] {
  const origin = { tree, skillPath, file };
  return (file.markdown?.links ?? []).flatMap(({ destination, label, start, end }) => {
    const [, path = "", fragment = ""] = /^([^?#]*)(?:\?[^#]*)?(?:#(.*))?/.exec(destination.trim()) ?? [];
    // Unlike decodeURIComponent, this leaves a stray "%" as it is.
    const written = unescape(path);
    if (NOT_IN_REPOSITORY.test(written) || TEMPLATE_HOLE.test(withoutVariable(written) + fragment)) return [];

    const target = written ? resolveWritten(origin, written) : { kind: "file" as const, path: file.path, trail: [] };
    const recased = exists(target) ? undefined : recase(origin, written);
    return { file, start, end, written, label, fragment: unescape(fragment), target, recased };
  });
}
