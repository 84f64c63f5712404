import { posix } from "node:path";
import { checkTree } from "../../src/check/check.ts";
import { DEFAULT_CONFIG, withChoices } from "../../src/config/config.ts";
import { readConfig } from "../../src/config/read.ts";
import { reviewChange } from "../../src/review/review.ts";
import { EXAMPLE_FOLDER, type Example, exampleManifest } from "../../src/rules/example.ts";
import { memoryTree } from "../../src/tree/memory.ts";

/** The files of a skill at `path` that is clean but for what `example` says. */
export function skill(path: string, example: Example = {}) {
  const files = example.files ?? {};
  const hasManifest = Object.keys(files).some((name) => name.toLowerCase() === "skill.md");
  const manifest = hasManifest ? {} : { "SKILL.md": exampleManifest({ name: posix.basename(path), ...example }) };
  return Object.fromEntries(
    Object.entries({ ...manifest, ...files }).map(([name, file]) => [posix.join(path, name), file]),
  );
}

export async function checkFiles(files, choices = {}, paths?) {
  const tree = memoryTree(files);
  return checkTree(tree, withChoices(await readConfig(tree), choices), { paths });
}

/** What one rule finds in an example, even a rule that is off by default. */
export async function lint(id: string, example: Example) {
  const tree = memoryTree(skill(`skills/${example.folder ?? EXAMPLE_FOLDER}`, { name: EXAMPLE_FOLDER, ...example }));
  const rules = { [id]: { severity: "warning" as const, options: example.options } };
  return (await checkTree(tree, { ...DEFAULT_CONFIG, ...example.context, only: [id], rules })).findings;
}

/** The errors and warnings in an example under the defaults, as "rule:line". */
export async function flagged(example: Example) {
  const { findings } = await checkFiles(skill(`skills/${example.folder ?? EXAMPLE_FOLDER}`, example));
  return findings.filter(({ severity }) => severity !== "note").map(({ rule, line }) => `${rule}:${line}`);
}

export function reviewFiles(base, head, choices = {}, target = base) {
  const changedFiles = Object.keys({ ...base, ...head }).filter(
    (path) => JSON.stringify(base[path]) !== JSON.stringify(head[path]),
  );
  const commits = { base: "b".repeat(40), head: "c".repeat(40) };
  return reviewChange(
    { base: memoryTree(base), head: memoryTree(head), target: memoryTree(target), changedFiles, commits },
    choices,
  );
}

export const underlined = (finding) => finding.excerpt.marked;

export const changes = (report) => report.skills.map(({ path, change }) => `${change} ${path}`);

export const statuses = (report) =>
  report.findings
    .filter(({ severity }) => severity !== "note")
    .map(({ status, rule }) => `${status} ${rule}`)
    .toSorted();
