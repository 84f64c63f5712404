import { readMembers } from "../collection/members.ts";
import { SkillgateError } from "../common/errors.ts";
import { join } from "../common/paths.ts";
import { code, count } from "../common/words.ts";
import { scopeOf } from "../config/scope.ts";
import { discover } from "../skill/discover.ts";
import { caseFilesOf, SKILLCI_FILE } from "../triggers/member.ts";
import { starterCases } from "../triggers/starter.ts";
import { openAll, type Workplace } from "./places.ts";
import { workflowFor } from "./workflow.ts";
import { createWithin } from "./write.ts";

const WORKFLOW = ".github/workflows/skills.yml";

export interface InitOptions {
  paths: readonly string[];
  /** Write starter cases for every skill found, named or not. */
  cases?: boolean | undefined;
  action: string;
}

/** Writes what is missing and nothing else. Returns a line for each thing that it did or left. */
export async function init({ paths, cases, action }: InitOptions): Promise<string[]> {
  const lines: string[] = [];
  for (const place of await openAll({ paths })) {
    if (place.kind === "archive") throw new SkillgateError("nothing can be written in an archive");
    const { skills } = discover(place.tree, scopeOf(place.config, place.paths));
    const named = skills.filter(
      (path) => cases || place.paths.includes(path) || place.paths.includes(join(path, "SKILL.md")),
    );
    const wantsWorkflow = paths.length === 0 || named.length === 0;
    if (!wantsWorkflow || skills.length > 0) lines.push(`Found ${count(skills.length, "skill")}.`);
    else lines.push("Found no skill yet. The check will pick up any folder with a SKILL.md.");
    lines.push(...(await writeCases(place, named)));
    if (wantsWorkflow && (place.kind === "repository" || named.length === 0))
      lines.push(...(await writeWorkflow(place, action)));
  }
  return lines;
}

async function writeCases({ tree, root }: Workplace, skills: readonly string[]): Promise<string[]> {
  const members = await readMembers(tree, skills, { known: [], tested: new Set() });
  return members.map(({ listing }) => {
    const [existing] = caseFilesOf(tree, listing.path);
    const path = join(listing.path, existing ?? SKILLCI_FILE);
    return outcome(path, existing === undefined && createWithin(root, path, starterCases(listing)));
  });
}

async function writeWorkflow({ tree, root }: Workplace, action: string): Promise<string[]> {
  const folder = ".github/workflows";
  const files = [...tree.list(folder)].filter(([, { kind }]) => kind === "file").map(([name]) => join(folder, name));
  const [existing] = [...(await tree.read(files))].filter(([, { bytes }]) =>
    /uses: \S{1,100}\/skillgate@/.test(Buffer.from(bytes).toString()),
  );
  if (existing || !createWithin(root, WORKFLOW, workflowFor(action)))
    return [outcome(existing?.[0] ?? WORKFLOW, false)];
  return [outcome(WORKFLOW, true), "Commit it, then require the status check `skillgate` in a branch ruleset."];
}

function outcome(path: string, isNew: boolean): string {
  return isNew ? `Wrote ${code(path)}.` : `Left ${code(path)} as it is: it exists already.`;
}
