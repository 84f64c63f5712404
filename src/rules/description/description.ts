import type { Span } from "../../common/lines.ts";
import { booleanOf } from "../../frontmatter/frontmatter.ts";
import type { Skill } from "../../skill/skill.ts";

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

/** The description, unless it is missing or empty, which another rule reports. */
export function descriptionOf({ frontmatter }: Skill): { text: string; at: Span } | undefined {
  const field = frontmatter.fields.get("description");
  return typeof field?.value === "string" && field.value.trim()
    ? { text: field.value.trim(), at: field.span }
    : undefined;
}

/** Whether an agent chooses the skill from its description alone. */
export function isRoutedByDescription({ frontmatter: { fields } }: Skill): boolean {
  return booleanOf(fields.get("disable-model-invocation")?.value) !== true && !fields.has("when_to_use");
}

/** In scripts that have no spaces, two characters count as a word. */
export function wordCount(text: string): number {
  const spaced = text.replace(UNSPACED, " ").match(/[\p{L}\p{N}]\S*/gu) ?? [];
  return spaced.length + Math.ceil((text.match(UNSPACED)?.length ?? 0) / 2);
}
