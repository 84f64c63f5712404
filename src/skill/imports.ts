import { memoize } from "../common/collections.ts";
import { type Span, spanOf } from "../common/lines.ts";
import { extensionOf } from "../common/paths.ts";
import type { SkillFile } from "./skill.ts";

interface Import extends Span {
  language: "python" | "javascript";
  /** As written: `a.b`, `.sibling`, `./util`, `node:fs`. */
  module: string;
  /** What a Python `from` takes, any of which can be a module itself. */
  names: string[];
}

const PYTHON_IMPORT =
  /^[\t ]*(?:from ([\w.]+) import (\([^()]*\)|.*)|import ([\w.]+(?: as \w+)?(?:, ?[\w.]+(?: as \w+)?)*)[\t ]*(?:#|$))/gm;
const JAVASCRIPT_IMPORT = /\b(?:from |import[ (]|require\()["']([^\s"']+)["']/g;

export const importsIn = memoize((file: SkillFile): Import[] => {
  const extension = extensionOf(file.name);
  if (/^(?:[cm]?[jt]s|[jt]sx)$/.test(extension)) {
    return Array.from(file.text.matchAll(JAVASCRIPT_IMPORT), (match) => ({
      ...spanOf(match),
      language: "javascript",
      module: match[1] ?? "",
      names: [],
    }));
  }
  if (extension !== "py") return [];
  return pythonImportsIn(file.text);
});

export function pythonImportsIn(text: string): Import[] {
  return [...text.matchAll(PYTHON_IMPORT)].flatMap((match) => {
    const [, from, taken = "", plain = ""] = match;
    const modules = from ? [from] : plain.split(",").map((each) => each.trim().split(" ")[0] ?? "");
    return modules.map((module) => ({
      ...spanOf(match),
      language: "python",
      module,
      names: taken.match(/\w+/g) ?? [],
    }));
  });
}
