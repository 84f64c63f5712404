import { groupBy, lazy, memoize } from "../common/collections.ts";
import type { Span } from "../common/lines.ts";
import { textField } from "../frontmatter/frontmatter.ts";
import type { Skill, SkillFile } from "../skill/skill.ts";
import { COMMANDS } from "./commands.ts";
import { ORDERS_IN_PROSE } from "./orders.ts";
import { plainTextOf } from "./plain-text.ts";
import { isMeant } from "./stance.ts";
import { GRAVE_THREATS, type Signature, type Threat } from "./threats.ts";

export interface Hit extends Span {
  file: SkillFile;
  signature: Signature;
  /** The matched text, with letter case and spacing evened out. */
  text: string;
  isMeant: boolean;
}

const index = lazy(() => {
  const entries = [...ORDERS_IN_PROSE, ...COMMANDS].flatMap((signature) =>
    signature.starts.map((word) => ({ word, signature })),
  );
  const byWord = groupBy(entries, ({ word }) => word);
  const alternatives = (words: string[]) => words.map((word) => word.replace(/[.(]/g, "\\$&")).join("|");
  const words = [...byWord.keys()].toSorted((a, b) => b.length - a.length);
  const [spaced, unspaced] = [words.filter((word) => /^\w/.test(word)), words.filter((word) => !/^\w/.test(word))];
  // An underscore is emphasis, so it does not join words as `\b` would have it.
  return {
    byWord,
    starts: new RegExp(`(?<![a-z\\d])(?:${alternatives(spaced)})(?![a-z\\d])|${alternatives(unspaced)}`, "g"),
  };
});

/** The text that an agent can come to read or run through this skill. */
export function scannedFiles({ files, sharedFiles }: Skill): SkillFile[] {
  return [...files, ...sharedFiles];
}

export function threatsIn(skill: Skill, threat: Threat): Hit[] {
  return hitsIn(skill).filter((hit) => hit.isMeant && hit.signature.threat === threat);
}

/** The matches of the gravest threats that were excused as quoted or advised against. */
export function samplesIn(skill: Skill): Hit[] {
  return hitsIn(skill).filter((hit) => !hit.isMeant && GRAVE_THREATS.includes(hit.signature.threat));
}

const hitsIn = memoize((skill: Skill): Hit[] => {
  const subject = `${skill.folderName} ${textField(skill.frontmatter, "description")}`;
  return scannedFiles(skill).flatMap((file) => scan(file, subject));
});

function scan(file: SkillFile, subject: string): Hit[] {
  const { byWord, starts } = index();
  const plain = plainTextOf(file.text);
  const hits: Hit[] = [];
  for (let found; (found = starts.exec(plain.text));) {
    for (const { signature } of byWord.get(found[0]) ?? []) {
      const { rest } = signature;
      rest.lastIndex = starts.lastIndex;
      if (!rest.test(plain.text)) continue;
      const span = { start: plain.originOf(found.index), end: plain.originOf(rest.lastIndex - 1) + 1 };
      const text = plain.text.slice(found.index, rest.lastIndex).replace(/\s+/g, " ");
      hits.push({ ...span, file, signature, text, isMeant: isMeant(file, span, signature.form, subject) });
      break;
    }
  }
  return hits;
}
