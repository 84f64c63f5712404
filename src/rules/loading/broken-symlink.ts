import { nameOf } from "../../common/paths.ts";
import { code } from "../../common/words.ts";
import type { BrokenSymlink } from "../../skill/discover.ts";
import { fileOf } from "../../skill/file.ts";
import { defineRule, type Problem } from "../rule.ts";

const FAULTS = {
  missing: "does not exist",
  outside: "is outside the repository and was not read",
  loop: "leads round in a circle",
};

export const brokenSymlink = defineRule({
  id: "broken-symlink",
  category: "loading",
  severity: "error",
  summary: "A symlink in a skill, or in place of one, leads to something in the repository.",
  why: "Anything else is missing on other people's machines, or is a file of theirs that nobody reviewed.",
  examples: {
    pass: [{ files: { "forms.md": { symlink: "../../docs/forms.md" }, "../../docs/forms.md": "# Forms" } }],
    fail: [
      { files: { "forms.md": { symlink: "../../docs/forms.md" } } },
      { files: { "hosts.txt": { symlink: "/etc/hosts" } } },
    ],
  },
  // A broken SKILL.md stops the skill loading, which another rule reports.
  check: ({ brokenSymlinks, manifest }) =>
    brokenSymlinks.filter(({ path }) => path !== manifest.path).map(symlinkProblem),
});

export function symlinkProblem({ path, target, fault }: BrokenSymlink): Problem {
  return {
    file: fileOf({ name: nameOf(path), path }),
    key: nameOf(target),
    message: `this symlink's target, ${code(target)}, ${FAULTS[fault]}`,
    help: "Point it at something in the repository with a relative path, or remove it.",
  };
}
