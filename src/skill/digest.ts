import { isMarkdown } from "../common/paths.ts";
import { type Secret, secretsIn } from "../common/secrets.ts";
import { frameOf } from "../frontmatter/frame.ts";
import { type Wording, wordingOf } from "../metrics/wording.ts";
import { type Match, matchesIn } from "../safety/matches.ts";
import { countTokens } from "../tokens/count.ts";
import { textOf } from "../tree/tree.ts";
import { isManifestName } from "./places.ts";

/** All that needs a pass over every character of a file and no parser, so that another thread can do it. */
export interface Digest {
  /** Counted from the offset `tokensFrom`: in SKILL.md, where its body seems to start. */
  tokens: number;
  tokensFrom: number;
  matches: Match[];
  secrets: Secret[];
  wording: Wording | undefined;
}

export type Digester = (files: { name: string; bytes: Uint8Array }[]) => Digest[] | Promise<Digest[]>;

export function digestOf(name: string, text: string): Digest {
  const tokensFrom = isManifestName(name) ? frameOf(text).bodyStart : 0;
  return {
    tokens: countTokens(text.slice(tokensFrom)),
    tokensFrom,
    matches: matchesIn(text),
    secrets: secretsIn(text),
    wording: isMarkdown(name) ? wordingOf(text) : undefined,
  };
}

export const digestAll = ((files) => files.map((file) => digestOf(file.name, textOf(file)))) satisfies Digester;
