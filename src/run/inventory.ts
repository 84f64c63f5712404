import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Analyser } from "../check/analyse.ts";
import type { Judgement } from "../check/judge.ts";
import { SkillgateError } from "../common/errors.ts";
import { code } from "../common/words.ts";
import { scopeOf } from "../config/scope.ts";
import { hashesOf } from "../skill/hashes.ts";
import type { Skill, SkillFile } from "../skill/skill.ts";
import { survey } from "../skill/survey.ts";
import { versionOf } from "../skill/version.ts";
import { type CheckOptions, openAll, type Workplace } from "./places.ts";

export interface Stocked {
  /** As name@version. SkillSpec reads a missing version as 0. */
  id: string;
  sha256: ReturnType<typeof hashesOf>;
}

export async function onlyPlace(options: CheckOptions): Promise<Workplace> {
  const [place, ...others] = await openAll(options);
  if (!place || others.length > 0) throw new SkillgateError("the paths must all be in one repository or folder");
  return place;
}

/** Every skill's identity, with whatever else `keep` takes from it. */
export function inventoryOf<Kept>(
  place: Workplace,
  keep: (stocked: Stocked, judgement: Judgement, skill: Skill) => Kept,
): Promise<Kept[]> {
  const side = survey(place.tree, scopeOf(place.config, place.paths));
  return new Analyser(place.config).examine(side, side.discovery.skills, (judgement, skill) => {
    if (skill.unread > 0)
      throw new SkillgateError(`${code(skill.path)} has too many files to be read whole, so it has no hash`);
    const sha256 = hashesOf({
      manifest: whole(skill.manifest, place),
      files: skill.files.map((file) => whole(file, place)),
    });
    return keep({ id: `${judgement.skill.name}@${versionOf(skill) ?? "0.0.0"}`, sha256 }, judgement, skill);
  });
}

/** A tree gives only the start of a very large file, and a hash must cover it all. */
function whole(file: SkillFile, { root, kind }: Workplace): SkillFile {
  const isCut = file.bytes.length < file.size;
  if (file.form === "unreadable" || (isCut && kind === "archive"))
    throw new SkillgateError(`${code(file.path)} cannot be read whole, so it has no hash`);
  return isCut ? { ...file, bytes: readFileSync(join(root, file.path)) } : file;
}
