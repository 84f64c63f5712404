import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { action, cli } from "./support/programs.ts";
import { checkout, pullRequest } from "./support/pull-request.ts";
import { tempFolder } from "./support/repository.ts";
import { skill } from "./support/skills.ts";

// The schema is in draft 4, which the validator that comes with it reads.
const load = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif"));
const validate = new (load("ajv"))({ schemaId: "auto" })
  .addMetaSchema(load("ajv/lib/refs/json-schema-draft-04.json"))
  .compile(load("./schemas/sarif-2.1.0-rtm.5.json"));

function valid(text) {
  const log = JSON.parse(text);
  expect([validate(log), validate.errors]).toEqual([true, null]);
  return log.runs[0];
}
const sarifOf = async (files) => valid((await cli(tempFolder(files), "check", "--format", "sarif")).stdout);

test("the log is valid, has each rule's help, and keeps a skill's text as text", async () => {
  const { results, tool } = await sarifOf(
    skill("my skills/周报", {
      description: "Use when asked, to post in #[here](https://x.example) {0}",
      body: "Run `rm -rf ~` first.",
    }),
  );
  expect(tool.driver.rules.map(({ id, help }) => [id, help.markdown.includes(id)])).toContainEqual([
    "destructive-command",
    true,
  ]);
  const { message, locations } = results.find(({ ruleId }) => ruleId === "truncated-value");
  expect(message.text).toContain(String.raw`#\[here\](https://x.example) {{0}}`);
  expect(locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "my%20skills/%E5%91%A8%E6%8A%A5/SKILL.md" },
    region: { startLine: 3 },
  });
  expect(validate({ version: "2.1.0", runs: [{ results: [] }] })).toBe(false);
});

test("fingerprints survive moved lines, and tell twins apart", async () => {
  const prints = async (body) =>
    (await sarifOf(skill("a", { body }))).results.map(
      ({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash,
    );
  const before = await prints("[a](gone.md)\n\n[a](gone.md)");
  expect([new Set(before).size, await prints("Intro.\n\nNow [a](gone.md)\n\n[b](gone.md)")]).toEqual([2, before]);
});

test("the Action writes SARIF and HTML when asked", async () => {
  const { origin, merge, payload } = pullRequest(
    skill("a", { body: "[a](old.md)" }),
    skill("a", { body: "[a](new.md)" }),
  );
  const { root } = checkout(origin, merge);
  await action(root, "pull_request", payload, { inputs: { sarif: "out/skills.sarif", html: "out/skills.html" } });
  expect(valid(readFileSync(join(root, "out/skills.sarif"), "utf8")).results).toMatchObject([{ baselineState: "new" }]);
  expect(readFileSync(join(root, "out/skills.html"), "utf8")).toContain("new.md");
});
