import { isMarkdown } from "../common/paths.ts";
import { readMarkdown } from "../markdown/read.ts";
import { type Digest, digestOf } from "./digest.ts";
import type { SkillFile } from "./skill.ts";

/** A text file with its digest, and its Markdown read from offset `from`. */
export function analysed(file: SkillFile, digest?: Digest, from = 0): SkillFile {
  if (file.form !== "text") return file;
  const markdown = isMarkdown(file.name) ? readMarkdown(file.text, file.lines(), from) : undefined;
  return { ...file, markdown, digest: digest ?? digestOf(file.name, file.text) };
}
