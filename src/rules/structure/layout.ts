import { groupBy } from "../../common/collections.ts";
import { isWithin } from "../../common/paths.ts";
import type { Skill, SkillFile } from "../../skill/skill.ts";

/** The files that house styles judge, by the folder `depth` levels down that holds them. */
export function foldersAt(skill: Skill, depth: number, allowed: readonly string[]): Map<string, SkillFile[]> {
  const visible = skill.files.filter(({ name }) => {
    const folders = name.split("/").slice(0, -1);
    return folders.length >= depth && !folders.some((folder) => folder.startsWith(".")) && !isAllowed(name, allowed);
  });
  return groupBy(visible, ({ name }) => name.split("/").slice(0, depth).join("/"));
}

export function isAllowed(name: string, allowed: readonly string[]): boolean {
  return allowed.some((path) => isWithin(name, path.replace(/^\.\/|\/$/g, "")));
}
