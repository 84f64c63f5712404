import { textField } from "../frontmatter/frontmatter.ts";
import { threatsIn } from "../safety/scan.ts";
import { differsFromFolder, nameOfSkill } from "../skill/name.ts";
import type { Skill } from "../skill/skill.ts";
import { outsideImports, surpriseWrites, undisclosedHosts } from "./scripts.ts";
import { hasSubstance, sectionOf, SECTIONS } from "./sections.ts";
import { missingEvidence } from "./verified.ts";

export interface Conformance {
  /** SkillSpec 1.0's level, from 1 (Loadable) to 4 (Verified); 0 for a skill that reaches none. */
  level: number;
  /** What the next level needs. */
  next: string[];
}

/** `vetoed` tells whether the skill's findings say that it cannot load, or is unsafe. */
export function conformanceOf(skill: Skill, vetoed: { loading: boolean; safety: boolean }): Conformance {
  const sectionsFor = (level: number) => {
    const missing = SECTIONS.filter((section) => section.level === level && !sectionOf(skill, section.heading));
    return missing.map(({ title }) => `text under "${title}"`);
  };
  const levels = [
    () => loadable(skill, vetoed.loading),
    () => sectionsFor(2),
    () => [...sectionsFor(3), ...trustworthy(skill, vetoed.safety)],
    () => missingEvidence(skill),
  ];
  for (const [level, needsOf] of levels.entries()) {
    const next = needsOf();
    if (next.length > 0) return { level, next };
  }
  return { level: levels.length, next: [] };
}

function loadable(skill: Skill, cannotLoad: boolean): string[] {
  const { frontmatter, manifest } = skill;
  const isValid =
    !cannotLoad &&
    !frontmatter.framing &&
    frontmatter.faults.length === 0 &&
    Boolean(textField(frontmatter, "description"));
  return unmet({
    "valid frontmatter": isValid,
    "a kebab-case name that equals the folder's":
      /^[a-z\d]+(?:-[a-z\d]+)*$/.test(nameOfSkill(skill)) && !differsFromFolder(skill),
    "a title": manifest.markdown?.headings.some(({ level }) => level === 1) ?? false,
    "a body": hasSubstance(manifest.text.slice(frontmatter.bodyStart)),
  });
}

function trustworthy(skill: Skill, isUnsafe: boolean): string[] {
  return unmet({
    "no safety error": !isUnsafe,
    "no order to fabricate": threatsIn(skill, "fabrication").length === 0,
    "scripts that use only the standard library": outsideImports(skill).length === 0,
    "scripts that call no undisclosed host": undisclosedHosts(skill).length === 0,
    "scripts that make no surprise writes": surpriseWrites(skill).length === 0,
  });
}

function unmet(needs: Record<string, boolean>): string[] {
  return Object.keys(needs).filter((need) => !needs[need]);
}
