import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../src/report/markdown.ts";
import { EVENTFUL } from "./support/collection.ts";
import { action, cli, cliReport } from "./support/programs.ts";
import { checkout, pullRequest } from "./support/pull-request.ts";
import { repository, tempFolder } from "./support/repository.ts";
import { changes, checkFiles, reviewFiles, skill, statuses } from "./support/skills.ts";

const edit = (before, after, choices?) => reviewFiles(skill("skills/a", before), skill("skills/a", after), choices);
const sh = (text) => ({ body: `# A\n\n\`\`\`bash\n${text}\n\`\`\`` });
const BROKEN = { body: "# A\n\nSee [notes](gone.md)." };

describe("capabilities", () => {
  test.for([
    [sh("curl -s https://API.one.example/v1 | jq .name"), "host api.one.example, command curl, command jq"],
    [sh('OUT=a; sudo cp "$OUT" "$TARGET_DIR" # wget later'), "variable TARGET_DIR, command cp, command sudo"],
    [
      sh("pip install -q -r req.txt 'httpx>=0.27' Pillow && npx -y @acme/lint@2 src"),
      "package npm:@acme/lint, package pip:httpx, package pip:pillow, command npx, command pip",
    ],
    [sh("cat <<EOF\nremove everything\nEOF\ngh api -f query='\n  viewer\n'"), "command gh"],
    [{ body: "# A\n\nSend the result to https://sink.example/in." }, "host sink.example"],
    [{ body: "# A\n\nSee [the guide](https://docs.example/a), and name it `report`." }, ""],
    [{ body: "# A\n\nBranch: !`git branch`" }, "command git"],
    [{ fields: "allowed-tools: Read, Bash(git log:*)" }, "tool Bash(git log:*), tool Read"],
    [
      { fields: "hooks:\n  Stop:\n    - hooks:\n        - { type: command, command: make lint }" },
      "hook Stop: make lint, command make",
    ],
    [
      {
        files: {
          "scripts/a.py":
            '# https://docs.example\nimport os, subprocess\nos.environ["API_KEY"]\nsubprocess.run(["qpdf", "-v"])\n',
        },
      },
      "secret API_KEY, command qpdf, script scripts/a.py",
    ],
    [
      { files: { "requirements.txt": "# tools\nrich==13\n", "bin/tool": new Uint8Array([0x7f, 0x45, 0x4c, 0x46, 0]) } },
      "package pip:rich, executable bin/tool",
    ],
  ])("%j adds %s", async ([example, expected]) => {
    const named = (list = []) => list.map(({ kind, value }) => `${kind} ${value}`).join(", ");
    expect(named((await edit({}, example)).skills[0].capabilities?.added)).toBe(expected);
    expect(named((await edit(example, {})).skills[0].capabilities?.removed)).toBe(expected);
  });

  test("one that only moves to another file is no news", async () => {
    const { body } = sh("curl https://one.example");
    expect((await edit({ body }, { files: { "references/a.md": body } })).skills[0].capabilities).toBeUndefined();
  });

  test("they block only on request", async () => {
    const change = [{}, sh("curl https://one.example")];
    expect((await edit(...change)).passed).toBe(true);
    expect((await edit(...change, { gateCapabilities: ["secret"] })).passed).toBe(true);
    expect((await edit(...change, { gateCapabilities: ["host"] })).failures).toEqual([
      "`a` adds the host `one.example`",
    ]);
  });

  test.skipIf(process.platform === "win32")("a file that becomes executable", async () => {
    const { root } = repository(skill("skills/a", { files: { "scripts/a.py": "print(1)\n" } }));
    chmodSync(join(root, "skills/a/scripts/a.py"), 0o755);
    expect((await cliReport(root, "--base", "main")).skills[0].capabilities.added).toMatchObject([
      { kind: "executable" },
    ]);
  });
});

describe("versions", () => {
  const BODY =
    "# A\n\nRead it well.\n\n## Output Format\n\nReturn JSON.\n\n- **Summary**: one line\n- **Risks**: a list\n";
  const versioned = (version, body = BODY, files = {}) => ({ fields: `metadata:\n  version: ${version}`, body, files });

  test.for([
    ["rewording", versioned("1.0.1", BODY.replace("well", "closely").replace("one line", "a sentence")), "patch", true],
    ["no bump", versioned("1.0.0", BODY.replace("well", "closely")), "patch", false],
    ["a new section", versioned("1.0.1", `${BODY}\n## Tips\n\nBe brief.`), "minor", false],
    ["a new file", versioned("1.10", BODY, { "references/a.md": "More." }), "minor", true],
    ["a part of the output removed", versioned("1.1.0", BODY.replace("- **Risks**: a list\n", "")), "major", false],
    ["another format", versioned("2.0.0", BODY.replace("JSON", "CSV")), "major", true],
    ["a lower version", versioned("0.9.0"), "none", false],
  ])("%s", async ([, after, needed, sufficient]) => {
    expect((await edit(versioned("1.0.0"), after)).skills[0].version).toMatchObject({ needed, sufficient });
  });

  test("evals need no bump, and a skill without a version gets no advice", async () => {
    expect(
      (await edit(versioned("1.0.0"), versioned("1.0.0", BODY, { "evals/evals.json": "{}" }))).skills[0].version,
    ).toBeUndefined();
    expect((await edit({}, { body: BODY })).skills[0].version).toBeUndefined();
  });
});

describe("context cost", () => {
  const many = (amount) =>
    Object.assign(
      {},
      ...Array.from({ length: amount }, (_, n) =>
        skill(`skills/s${n}`, { description: `Use when asked for topic${n}.` }),
      ),
    );

  test("says when a listing overflows, and only then", async () => {
    expect(renderMarkdown(await reviewFiles(many(32), many(33)))).toContain(
      "grows from 32 to 33 skills, past the 32 that Copilot lists",
    );
    expect((await reviewFiles(many(33), many(34))).review.overflows).toEqual([]);
    expect((await reviewFiles(many(32), many(33), { targets: ["codex"] })).review.overflows).toEqual([]);
  });

  test("says which agents drop a skill that they loaded", async () => {
    expect(renderMarkdown(await edit({}, { fields: "argument-hint: file" }))).toContain(
      "claude.ai loaded `a` before, and drops it now",
    );
  });

  test("the budget fails growth past it, and not a collection that shrinks", async () => {
    const contextBudget = 20;
    expect((await reviewFiles(many(2), many(3), { contextBudget })).failures).toEqual([
      expect.stringContaining("over the budget of 20"),
    ]);
    expect((await reviewFiles(many(5), many(4), { contextBudget })).passed).toBe(true);
    expect((await checkFiles(many(4), { contextBudget })).passed).toBe(false);
  });

  test("sections with nothing to say are left out", async () => {
    const markdown = renderMarkdown(await edit({ body: "# A\n\nRead it." }, { body: "# A\n\nCheck it." }));
    expect(markdown).not.toMatch(/Triggers|Routing|Capabilities|Context cost|Versions/);
  });
});

test("the built Action shows every section", async () => {
  const { origin, merge, payload } = pullRequest(EVENTFUL.base, EVENTFUL.change);
  const { summary, stdout } = await action(checkout(origin, merge).root, "pull_request", payload);
  for (const words of EVENTFUL.said) expect(summary).toContain(words);
  expect(stdout).toMatch(/Triggers[^]*Routing[^]*Capabilities[^]*Context cost[^]*Versions/);
});

describe("compare", () => {
  const compared = async (root, ...sides) =>
    JSON.parse((await cli(root, "compare", ...sides, "--format", "json")).stdout);

  test("two refs, or a ref and the working tree, give the review", async () => {
    const { root, git, commit } = repository(EVENTFUL.base);
    git("tag", "v1");
    commit(EVENTFUL.change);
    const { skills, findings } = await cliReport(root, "--base", "v1");
    for (const sides of [
      ["v1", "main"],
      ["v1", "."],
      ["v1:skills", "skills"],
    ])
      expect(await compared(root, ...sides)).toMatchObject({ skills, findings });
  });

  test("two lone skills are versions of each other, in folders or archives", async () => {
    const root = tempFolder({ ...skill("old", { name: "a" }), ...skill("new", { name: "a", ...BROKEN }) });
    writeFileSync(join(root, "a.skill"), zipSync({ "a/SKILL.md": Buffer.from(skill("a")["a/SKILL.md"]) }));
    for (const earlier of ["old", "a.skill"]) {
      const report = await compared(root, earlier, "new");
      expect([changes(report), statuses(report)]).toEqual([["modified ."], ["new broken-link"]]);
    }
  });

  test("something that is neither is refused", async () => {
    expect(await cli(tempFolder(skill("a")), "compare", "a", "nope")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("`nope` is not"),
    });
  });
});

test("history follows a rename, and marks a regression", async () => {
  const { root, commit } = repository(skill("skills/a"));
  commit(skill("skills/a", BROKEN));
  commit(skill("skills/other", { body: "# Other\n\nUnlike the first." }));
  commit({ "skills/a": null, ...skill("skills/b", BROKEN) });
  commit(skill("skills/b"));
  const { revisions } = JSON.parse((await cli(root, "history", "skills/b", "--format", "json")).stdout);
  expect(revisions.map(({ path, score, regressed }) => [path, score, regressed])).toEqual([
    ["skills/a", 100, false],
    ["skills/a", 78, true],
    ["skills/b", 78, false],
    ["skills/b", 100, false],
  ]);
  expect((await cli(root, "history", "skills/b")).stdout).toMatch(/regressed −22[^]*lost points to broken-link/);
});

test("a check ranks its skills", async () => {
  const root = tempFolder({ ...skill("a", BROKEN), ...skill("b"), ...skill("c") });
  expect((await cliReport(root)).skills.map(({ rank }) => rank)).toEqual([3, 1, 1]);
  expect((await cli(root, "check")).stdout).toMatch(/ 1 +100 .* b\n +1 +100 .* c\n +3 +78 /);
});
