import { sum } from "../common/collections.ts";
import { isMarkdown } from "../common/paths.ts";
import { type Secret, secretsIn } from "../common/secrets.ts";
import { type Frontmatter, textField } from "../frontmatter/frontmatter.ts";
import { readFrontmatter } from "../frontmatter/read.ts";
import { type Wording, wordingOf } from "../metrics/wording.ts";
import { type Invisible, invisibleIn } from "../safety/invisible.ts";
import { type Match, matchesIn } from "../safety/matches.ts";
import { countTokens } from "../tokens/count.ts";

/** All that needs only a file's own text and no Markdown parser, so that another thread can do it. */
export interface Digest {
  /** For the skill's SKILL.md, with the tokens of its name and description. */
  head: { frontmatter: Frontmatter; tokens: number } | undefined;
  /** Of all the text, or of the body of SKILL.md. */
  tokens: number;
  matches: Match[];
  secrets: Secret[];
  invisible: Invisible[];
  wording: Wording | undefined;
}

export interface Undigested {
  name: string;
  isManifest: boolean;
  bytes: Uint8Array;
}

export type Digester = (files: Undigested[]) => Promise<Digest[]>;

export function digestOf(name: string, text: string, isManifest = false, withWording = true): Digest {
  const head = isManifest ? headOf(text) : undefined;
  return {
    head,
    tokens: countTokens(text.slice(head?.frontmatter.bodyStart)),
    matches: matchesIn(text),
    secrets: secretsIn(text),
    invisible: invisibleIn(text),
    wording: withWording && isMarkdown(name) ? wordingOf(text) : undefined,
  };
}

export function headOf(text: string): NonNullable<Digest["head"]> {
  const frontmatter = readFrontmatter(text);
  return {
    frontmatter,
    tokens: sum(["name", "description"], (field) => countTokens(textField(frontmatter, field) ?? "")),
  };
}
