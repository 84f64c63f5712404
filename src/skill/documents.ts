import { isMarkdown } from "../common/paths.ts";
import { readMarkdown } from "../markdown/read.ts";
import type { SkillFile } from "./skill.ts";

/** The file with its Markdown read, from offset `from`, if it is Markdown. */
export function withMarkdown(file: SkillFile, from = 0): SkillFile {
  return file.form === "text" && isMarkdown(file.name)
    ? { ...file, markdown: readMarkdown(file.text, file.lines(), from) }
    : file;
}
