import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exampleManifest } from "../src/rules/example.ts";

/** Writes skills/skill-N, each of about the size of a real one. */
export function generateSkills(root: string, amount: number): void {
  for (let index = 0; index < amount; index++) {
    const section = (step: number) =>
      `## Step ${step}\n\nRead record ${index * step} and compare each \`field\` with [the notes](references/notes.md).\n\n` +
      "- Keep the rootal.\n- Report every difference.\n\n```sh\nmake check\n```\n";
    const text = (sections: number) => Array.from({ length: sections }, (_, step) => section(step)).join("\n");
    const folder = join(root, "skills", `skill-${index}`);
    mkdirSync(join(folder, "references"), { recursive: true });
    writeFileSync(join(folder, "SKILL.md"), exampleManifest({ name: `skill-${index}`, body: text(40) }));
    writeFileSync(join(folder, "references/notes.md"), text(60));
  }
}
