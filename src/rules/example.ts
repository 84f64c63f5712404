import type { MemoryFile } from "../tree/memory.ts";
import type { Context, Options } from "./rule.ts";

/** A small skill, given by how it differs from a clean one. */
export interface Example {
  /** What the example is, where its text is too long or too odd to show. */
  caption?: string;
  folder?: string;
  name?: string;
  description?: string;
  /** More lines of frontmatter. */
  fields?: string;
  body?: string;
  /** By path from the skill's folder. SKILL.md here, in any case, replaces the one described above. */
  files?: Record<string, MemoryFile>;
  options?: Options;
  context?: Partial<Context>;
}

export const EXAMPLE_FOLDER = "pdf-forms";

export function exampleManifest({
  name = EXAMPLE_FOLDER,
  description = "Fills in PDF forms from a table of values. Use when the user has a form to complete.",
  fields,
  body = "# PDF forms\n\nRead the form's fields, then fill in each one.",
}: Example = {}): string {
  return ["---", `name: ${name}`, `description: ${description}`, ...(fields ? [fields] : []), "---", "", body, ""].join(
    "\n",
  );
}
