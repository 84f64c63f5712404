import { describe, expect, test } from "vitest";
import { review } from "../src/index.ts";
import { reviewChange } from "../src/review/review.ts";
import { changeBetween } from "../src/sources/change.ts";
import { Git } from "../src/sources/git.ts";
import { repository, write } from "./support/repository.ts";
import { changes, reviewFiles, skill, statuses } from "./support/skills.ts";

const BROKEN = "See [notes](gone.md).";
const CONFIG = ".github/skillgate.yml";
const STEPS = "# Steps\n\nRead the form.\n\nFill it in.\n\nSave a copy.";

describe("findings", () => {
  test("a new error blocks, and the delta shows", async () => {
    const report = await reviewFiles(
      { ...skill("a"), ...skill("b") },
      { ...skill("a", { body: BROKEN }), ...skill("b") },
    );
    expect(report).toMatchObject({ passed: false, review: { unchanged: 1 } });
    expect(report.skills).toMatchObject([{ path: "a", change: "modified", score: 78, base: { score: 100 } }]);
  });

  test("an old error that only moved does not", async () => {
    const report = await reviewFiles(skill("a", { body: BROKEN }), skill("a", { body: `Intro.\n\n${BROKEN}` }));
    expect([report.passed, statuses(report)]).toEqual([true, ["existing broken-link"]]);
  });

  test("one error swapped for another is new and fixed", async () => {
    const report = await reviewFiles(skill("a", { body: BROKEN }), skill("a", { body: "See [notes](lost.md)." }));
    expect(statuses(report)).toEqual(["fixed broken-link", "new broken-link"]);
  });

  test("a repeat of an old error is new, on the line that was added", async () => {
    const report = await reviewFiles(
      skill("a", { body: BROKEN }),
      skill("a", { body: `Also [this](gone.md).\n\n${BROKEN}` }),
    );
    expect(report.findings.filter(({ status }) => status === "new")).toMatchObject([{ line: 6 }]);
  });

  test.for([
    ["a bare colon", (text) => text.replace("forms from", "forms: from"), "invalid-yaml"],
    ["a line above", (text) => `\n${text}`, "missing-frontmatter"],
    ["a missing closing marker", (text) => text.replace("\n---\n", "\n"), "missing-frontmatter"],
  ])("repairing %s makes nothing new", async ([, damage, rule]) => {
    const head = skill("a", { name: "b", body: `# Forms\n\n${BROKEN}` });
    const report = await reviewFiles({ "a/SKILL.md": damage(head["a/SKILL.md"]) }, head);
    expect(statuses(report)).toEqual(["existing broken-link", "existing name-mismatch", `fixed ${rule}`]);
  });

  test("correcting skill.md's case makes nothing new", async () => {
    const head = skill("a", { body: BROKEN });
    expect(statuses(await reviewFiles({ "a/skill.md": head["a/SKILL.md"] }, head))).toEqual([
      "existing broken-link",
      "fixed manifest-case",
    ]);
  });

  test("a renamed file keeps its findings", async () => {
    const withNotes = (path) => skill("a", { body: `[n](${path})`, files: { [path]: `${STEPS}\n${BROKEN}` } });
    expect(statuses(await reviewFiles(withNotes("notes.md"), withNotes("references/steps.md")))).toEqual([
      "existing broken-link",
    ]);
  });
});

describe("skills", () => {
  test("a renamed skill keeps its findings and its base", async () => {
    const body = `${STEPS}\n\n${BROKEN}`;
    const report = await reviewFiles(skill("skills/a", { body }), skill("skills/docs/b", { body }));
    expect(report.skills).toMatchObject([{ path: "skills/docs/b", change: "renamed", base: { path: "skills/a" } }]);
    expect([report.passed, statuses(report)]).toEqual([true, ["existing broken-link"]]);
  });

  test("renaming the folder alone is a new mismatch", async () => {
    expect(statuses(await reviewFiles(skill("a"), skill("b", { name: "a" })))).toEqual(["new name-mismatch"]);
  });

  test("an unrelated skill is no rename, and deleting one passes", async () => {
    const other = skill("b", {
      description: "Scales recipes to any number of servings. Use when the user doubles a dish.",
      body: "Multiply.",
    });
    const report = await reviewFiles(skill("a", { body: BROKEN }), other);
    expect([report.passed, changes(report), statuses(report)]).toEqual([true, ["removed a", "added b"], []]);
    expect(report.skills[1].base).toBeNull();
  });

  test("deleting a skill and leaving its symlink blocks", async () => {
    const alias = { ".claude/skills/a": { symlink: "../../a" } };
    expect(statuses(await reviewFiles({ ...skill("a"), ...alias }, alias))).toEqual(["new broken-symlink"]);
  });

  test("a file moved between skills touches both", async () => {
    const base = { ...skill("a", { body: "[n](n.md)", files: { "n.md": "N" } }), ...skill("b") };
    const head = { ...skill("a", { body: "[n](n.md)" }), ...skill("b", { files: { "n.md": "N" } }) };
    expect(changes(await reviewFiles(base, head))).toEqual(["modified a", "modified b"]);
  });
});

describe.for([
  [
    "in memory",
    (base, change) =>
      reviewFiles(base, Object.fromEntries(Object.entries({ ...base, ...change }).filter(([, file]) => file !== null))),
  ],
  [
    "in git",
    async (base, change) => {
      const { root, commit } = repository(base);
      const git = new Git(root);
      const before = await git.commit("HEAD");
      return reviewChange(await changeBetween(git, { base: before, target: before, head: commit(change) }));
    },
  ],
])("affected skills, %s", ([, reviewEdit]) => {
  const shared = { "docs/house style.md": "## Tone", "docs/other.md": "Other" };

  test.for([
    ["a link", { body: "[s](../../docs/house%20style.md)" }, "new broken-link"],
    ["a bracketed link", { body: "[s](<../../docs/house style.md>)" }, "new broken-link"],
    ["a link from the root", { body: "[s](/docs/house%20style.md)" }, "new broken-link"],
    [
      "a support file's link",
      { body: "[n](r/n.md)", files: { "r/n.md": "[s](../../../docs/house%20style.md)" } },
      "new broken-link",
    ],
    ["a symlink", { files: { "s.md": { symlink: "../../docs/house style.md" } } }, "new broken-symlink"],
    [
      "a symlinked folder",
      { body: "[s](docs/house%20style.md)", files: { docs: { symlink: "../../docs" } } },
      "new broken-link",
    ],
  ])("deleting the target of %s", async ([, example, finding]) => {
    const report = await reviewEdit(
      { ...shared, ...skill("skills/a", example), ...skill("skills/b") },
      { "docs/house style.md": null },
    );
    expect(changes(report)).toEqual(["affected skills/a"]);
    expect(statuses(report)).toContain(finding);
  });

  test("renaming a heading that a skill links to", async () => {
    const base = { ...shared, ...skill("skills/a", { body: "[s](../../docs/house%20style.md#tone)" }) };
    expect(statuses(await reviewEdit(base, { "docs/house style.md": "## Voice" }))).toEqual(["new broken-anchor"]);
  });

  test("deleting a nested skill that its parent links to", async () => {
    const base = { ...skill("a", { body: "[b](b/SKILL.md)" }), ...skill("a/b") };
    expect(statuses(await reviewEdit(base, { "a/b/SKILL.md": null }))).toEqual(["new broken-link"]);
  });

  test("adding the file that was missing", async () => {
    expect(statuses(await reviewEdit(skill("a", { body: "[s](../docs/s.md)" }), { "docs/s.md": "S" }))).toEqual([
      "fixed broken-link",
    ]);
  });

  test("a sample link, or a link to a neighbour, is no tie", async () => {
    const base = {
      ...shared,
      ...skill("a", { body: "[s](../docs/house%20style.md)\n\n```md\n[o](../docs/other.md)\n```" }),
    };
    expect(changes(await reviewEdit(base, { "docs/other.md": "Edited" }))).toEqual([]);
  });
});

describe("the gate", () => {
  const warned = skill("a", { body: "```sh" });
  test.for([
    [{}, skill("a"), warned, true],
    [{ failOn: "warning" }, skill("a"), warned, false],
    [{ failOn: "never" }, skill("a"), skill("a", { body: BROKEN }), true],
    [{ gateOn: "all" }, skill("a", { body: BROKEN }), skill("a", { body: `Edited. ${BROKEN}` }), false],
    [{ minScore: 94 }, skill("a"), warned, true],
    [{ minScore: 95 }, skill("a"), warned, false],
    [{ maxDrop: 6 }, skill("a"), warned, true],
    [{ maxDrop: 5 }, skill("a"), warned, false],
    [{ maxDrop: 0 }, {}, warned, true],
  ])("%j, case %#", async ([choices, base, head, passed]) => {
    expect((await reviewFiles(base, head, choices)).passed).toBe(passed);
  });
});

describe("configuration", () => {
  const relaxed = { [CONFIG]: "rules:\n  broken-link: off\n" };

  test("a change cannot relax its own gate, and its edit is shown", async () => {
    const report = await reviewFiles(skill("a"), { ...skill("a", { body: BROKEN }), ...relaxed });
    expect(report).toMatchObject({
      passed: false,
      review: { configEdit: { valid: true, added: ["rules:", "  broken-link: off"] } },
    });
  });

  test("the target's tip rules, not the merge base", async () => {
    expect((await reviewFiles(skill("a"), skill("a", { body: BROKEN }), {}, relaxed)).passed).toBe(true);
  });

  test("an invalid edit blocks at its line", async () => {
    const report = await reviewFiles({}, { [CONFIG]: "fail-on: error\nrulez: {}\n" });
    expect(report.findings).toMatchObject([{ rule: "invalid-config", file: CONFIG, line: 2, blocking: true }]);
  });

  test("an invalid target stops every change but the repair, which gets the defaults", async () => {
    const base = { ...skill("a"), [CONFIG]: "rulez: {}" };
    await expect(reviewFiles(base, { ...base, ...skill("b") })).rejects.toThrow("skillgate.yml:1");
    expect((await reviewFiles(base, { ...base, ...relaxed })).passed).toBe(true);
    expect((await reviewFiles(base, { ...skill("a", { body: BROKEN }), ...relaxed })).passed).toBe(false);
  });

  test("a new suppression applies at once, is shown, and fixes nothing", async () => {
    const body = `<!-- skillgate-disable-next-line broken-link -- generated -->\n${BROKEN}`;
    const report = await reviewFiles(skill("a", { body: BROKEN }), skill("a", { body }));
    expect([statuses(report), report.suppressed]).toMatchObject([[], [{ status: "new", reason: "generated" }]]);
    expect(
      (await reviewFiles(skill("a", { body }), skill("a", { body: `Intro.\n\n${body}` }))).suppressed,
    ).toMatchObject([{ status: "existing" }]);
  });
});

test("a working tree is compared with its merge base: committed, edited and untracked alike", async () => {
  const { root, git, commit } = repository({ ".gitignore": ".claude\n", ...skill("a"), ...skill("b"), ...skill("e") });
  git("branch", "topic");
  commit(skill("e", { body: BROKEN }));
  git("checkout", "topic");
  commit(skill("a", { body: "Committed." }));
  write(root, { ...skill("b", { body: "Edited." }), ...skill("新"), ...skill(".claude/skills/private") });
  expect(changes(await review("main", { cwd: root }))).toEqual(["modified a", "modified b", "added 新"]);
  expect(changes(await review("main", { cwd: root, paths: ["b"] }))).toEqual(["modified b"]);
});
