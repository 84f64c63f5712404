import { groupBy } from "../../common/collections.ts";
import { ancestorsOf, nameOf } from "../../common/paths.ts";
import { code, count } from "../../common/words.ts";
import { isTestFile } from "../../skill/kinds.ts";
import { reachOf } from "../../skill/reach.ts";
import type { Skill, SkillFile } from "../../skill/skill.ts";
import { defineRule } from "../rule.ts";
import { isAllowed } from "../structure/layout.ts";

/** What people, package managers and registries read, and agents need not. */
const NOT_FOR_AGENTS =
  /^(?:_|pyproject|readme|licen[cs]e|notice|copying|changelog|changes|contributing|code_of_conduct|security|owners|authors|third[_-]party|requirements|conftest|package|tsconfig|metadata|skill[-.]|skillci)|\.(?:lock|lockb|sig|pyc)$|-lock\.|-OFL\./i;
const CONTENT_FOLDER = /^(?:scripts|references?|assets|templates|resources|examples|rules|workflows|docs)\//;
const SMALLEST_GROUP = 3;

export const orphanFile = defineRule({
  id: "orphan-file",
  category: "references",
  severity: "warning",
  summary: "Every file meant for the agent can be reached from SKILL.md.",
  why: "An agent opens what it is told about. A link, a written path, a folder's name, or an import in a script that is reached all count. By default only the usual content folders are judged; `everywhere` adds the rest, and `allow` lists folders to leave out.",
  options: { everywhere: false, allow: [] as string[] },
  examples: {
    pass: [
      { body: "Pick a layout from `assets/layouts/`.", files: { "assets/layouts/plain.md": "# Plain" } },
      {
        body: "Run `scripts/fill.py`.",
        files: { "scripts/fill.py": "from dates import parse", "scripts/dates.py": "def parse(): ..." },
      },
    ],
    fail: [
      {
        body: "Read `references/metadata.md`.",
        files: { "references/metadata.md": "# Metadata", "references/data.md": "# Data" },
      },
    ],
  },
  *check(skill, { everywhere, allow }) {
    // With no text to start from, every file would seem lost.
    if (skill.manifest.form !== "text") return;
    const { routes } = reachOf(skill);
    const orphans = skill.files.filter(
      (file) => !routes.has(file) && isForAgents(skill, file, everywhere) && !isAllowed(file.name, allow),
    );
    const used = new Set([...routes.keys()].flatMap(({ name }) => [...ancestorsOf(name)]));
    const unusedFolder = ({ name }: SkillFile) => [...ancestorsOf(name)].findLast((folder) => !used.has(folder));

    const help = "Say in SKILL.md when to use it, or delete it.";
    for (const [folder, files] of groupBy(orphans, unusedFolder)) {
      if (folder !== undefined && files.length >= SMALLEST_GROUP) {
        yield {
          file: files[0],
          message: `nothing leads an agent to ${code(`${folder}/`)} or its ${count(files.length, "file")}`,
          help,
        };
      } else {
        for (const file of files) yield { file, message: `nothing leads an agent to ${code(file.name)}`, help };
      }
    }
  },
});

function isForAgents(skill: Skill, file: SkillFile, everywhere: boolean): boolean {
  const { name } = file;
  if (NOT_FOR_AGENTS.test(nameOf(name)) || /(?:^|\/)(?:\.|__pycache__\/)/.test(name) || isTestFile(file)) return false;
  // A skill at a repository's root shares `scripts/` and `docs/` with the project.
  if (skill.folderName === undefined) return name.startsWith("references/");
  return everywhere || CONTENT_FOLDER.test(name);
}
