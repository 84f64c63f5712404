import { describe, expect, test } from "vitest";
import { RULES } from "../src/rules/index.ts";
import { flagged, lint } from "./support/skills.ts";

describe.for(RULES.filter((rule) => rule.examples))("$id", ({ id, examples }) => {
  test.for(examples.pass.map((example, index) => ({ example, index })))(
    "passing example $index is silent",
    async ({ example }) => {
      expect(await lint(id, example)).toEqual([]);
    },
  );

  test.for(examples.fail.map((example, index) => ({ example, index })))(
    "failing example $index is reported",
    async ({ example }) => {
      const [finding] = await lint(id, example);
      expect(finding).toMatchObject({
        rule: id,
        message: expect.stringMatching(/\w/),
        help: expect.stringMatching(/[.?]$/),
      });
    },
  );
});

test("the skill that examples start from is clean", async () => {
  expect(await flagged({})).toEqual([]);
});
