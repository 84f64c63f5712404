import { expect, test } from "vitest";
import { exampleManifest } from "../src/rules/example.ts";
import { checkFiles, skill } from "./support/skills.ts";

async function support(example, path = "skills/pdf-forms") {
  const { skills } = await checkFiles(skill(path, example));
  return Object.fromEntries(skills[0].agents.map(({ agent, status }) => [agent, status]));
}

test.for([
  [
    "a byte order mark",
    { files: { "SKILL.md": `\uFEFF${exampleManifest()}` } },
    { "claude-code": "loads", codex: "drops", copilot: "unknown", opencode: "loads" },
  ],
  [
    "a bare colon",
    { description: "Fills in: forms." },
    { "claude-code": "loads", codex: "loads", copilot: "unknown", gemini: "loads" },
  ],
  [
    "tabs",
    { fields: "metadata:\n\ta: b" },
    { "claude-code": "loads", codex: "drops", opencode: "loads", openclaw: "drops" },
  ],
  [
    "a repeated key",
    { fields: "license: MIT\nlicense: MIT" },
    { "claude-code": "loads", opencode: "drops", gemini: "loads" },
  ],
  [
    "1,100 characters",
    { description: "a".repeat(1100) },
    { "claude-code": "loads", codex: "degrades", copilot: "drops", "claude-ai": "drops" },
  ],
  ["600 emoji", { description: "😀".repeat(600) }, { codex: "loads", copilot: "drops" }],
  [
    "an agent's field",
    { fields: "disable-model-invocation: yes" },
    { "claude-code": "loads", "claude-ai": "drops", codex: "degrades" },
  ],
  ["another name", { name: "forms" }, { "claude-code": "loads", copilot: "drops", cursor: "drops" }],
])("%s", async ([, example, expected]) => {
  expect(await support(example)).toMatchObject(expected);
});

test("a grouping folder matters only inside an agent's own folder", async () => {
  expect(await support({}, ".claude/skills/docs/pdf-forms")).toMatchObject({ "claude-code": "drops", cursor: "loads" });
  expect(await support({}, "skills/docs/pdf-forms")).toMatchObject({ "claude-code": "loads" });
});

test("a target's limits become errors, with the reason, at the line", async () => {
  const files = {
    ...skill("a", { fields: "effort: high" }),
    ".github/skillgate.yml": "targets: [claude-code, claude-ai]",
  };
  expect((await checkFiles(files)).findings.filter(({ blocking }) => blocking)).toMatchObject([
    {
      rule: "agent-limit",
      line: 4,
      message: "claude.ai drops this skill: the frontmatter has a field that is not in the specification",
    },
  ]);
});
