import type { Lines, Span } from "../common/lines.ts";
import type { Frontmatter } from "../frontmatter/frontmatter.ts";
import type { MarkdownDocument } from "../markdown/document.ts";
import type { Resolution } from "../tree/resolve.ts";
import type { BrokenSymlink } from "./discover.ts";

export interface SkillFile {
  /** The path from the skill's folder. */
  name: string;
  /** The path from the repository's root. */
  path: string;
  size: number;
  form: "text" | "binary" | "oversized" | "unreadable";
  bytes: Uint8Array;
  /** Empty unless the form is "text". */
  text: string;
  lines(): Lines;
  markdown?: MarkdownDocument | undefined;
}

export interface Place extends Span {
  file: SkillFile;
}

/** A link to a path in the repository. */
export interface LocalLink extends Place {
  /** The path as written, decoded and without its fragment. */
  written: string;
  label: string;
  fragment: string;
  target: Resolution;
  /** The file linked to, if it was read. */
  document?: SkillFile | undefined;
  /** The right spelling, when only the letter case is wrong. */
  recased?: string | undefined;
}

export interface TokenCounts {
  /** Name and description: in an agent's context for every request. */
  always: number;
  /** The body of SKILL.md. */
  onTrigger: number;
  /** Every other text file. */
  onDemand: number;
  /** By file name. SKILL.md is counted by its body. */
  files: ReadonlyMap<string, number>;
}

/** A skill, read and parsed once. Rules are pure functions of this. */
export interface Skill {
  path: string;
  /** Unknown for a skill at a repository's root, whose folder is named by whoever clones it. */
  folderName: string | undefined;
  manifest: SkillFile;
  frontmatter: Frontmatter;
  /** The manifest first. */
  files: SkillFile[];
  brokenSymlinks: BrokenSymlink[];
  nested: string[];
  links: LocalLink[];
  tokens: TokenCounts;
  /** Paths whose change could change this skill's result, besides its own files. */
  dependencies: string[];
}
