import { memoize } from "../common/collections.ts";
import { textField } from "../frontmatter/frontmatter.ts";
import type { Skill, SkillFile } from "../skill/skill.ts";
import type { Match } from "./matches.ts";
import { isMeant } from "./stance.ts";
import { GRAVE_THREATS, type Threat } from "./threats.ts";

export interface Hit extends Match {
  file: SkillFile;
  isMeant: boolean;
}

/** The text that an agent can come to read or run through this skill. */
export const scannedFiles = memoize(({ files, sharedFiles }: Skill): SkillFile[] => [...files, ...sharedFiles]);

export function threatsIn(skill: Skill, threat: Threat): Hit[] {
  return hitsIn(skill).filter((hit) => hit.isMeant && hit.threat === threat);
}

/** The matches of the gravest threats that were excused as quoted or advised against. */
export function samplesIn(skill: Skill): Hit[] {
  return hitsIn(skill).filter((hit) => !hit.isMeant && GRAVE_THREATS.includes(hit.threat));
}

const hitsIn = memoize((skill: Skill): Hit[] => {
  const subject = `${skill.folderName} ${textField(skill.frontmatter, "description")}`;
  return scannedFiles(skill).flatMap((file) =>
    (file.digest?.matches ?? []).map((match) => ({
      ...match,
      file,
      // Otherwise a flood of harmless samples could hide a real one.
      isMeant: match.isExcess || isMeant(file, match, match.form, subject),
    })),
  );
});
