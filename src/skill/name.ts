import { textField } from "../frontmatter/frontmatter.ts";
import type { Skill } from "./skill.ts";

/** The name as the specification compares it; "" if there is none. */
export function nameOfSkill({ frontmatter }: Skill): string {
  return textField(frontmatter, "name")?.trim().normalize("NFKC") ?? "";
}

export function differsFromFolder(skill: Skill): boolean {
  const name = nameOfSkill(skill);
  return name !== "" && skill.folderName !== undefined && name !== skill.folderName.normalize("NFKC");
}
