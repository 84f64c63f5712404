import * as fc from "fast-check";
import { countTokens as reference } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { countTokens } from "../src/tokens/count.ts";
import { checkFiles, skill } from "./support/skills.ts";

const expected = (text) => reference(text, { disallowedSpecial: new Set() });

test("counts agree with gpt-tokenizer", () => {
  const piece = fc.oneof(
    fc.lorem(),
    fc.string(),
    fc.string({ unit: fc.integer({ min: 0, max: 0x52f }).map((point) => String.fromCodePoint(point)) }),
    fc.constantFrom(
      "\n",
      "\n\n",
      "  ",
      "\t",
      " \n ",
      "It's",
      "THEY'LL",
      "camelCase",
      "12345",
      "/\n/",
      "\u3000",
      "\uD800",
    ),
    fc.constantFrom("把工作记录整理成周报。", "議事録を作成します", "नमस्ते", "مرحبا", "👩‍👩‍👧", "𝒜𝒷", "<|endoftext|>"),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(countTokens(pieces.join(""))).toBe(expected(pieces.join("")));
    }),
    { numRuns: 2000 },
  );
});

test.for(["a", " ", "`", "表"])("a long run of %j is within 2%", (char) => {
  const text = char.repeat(20_000);
  expect(Math.abs(countTokens(text) / expected(text) - 1)).toBeLessThan(0.02);
});

test("the three totals split a skill by when it is loaded", async () => {
  const files = { "a.md": "Some notes", "run.py": "print(1)", "logo.png": new Uint8Array([137, 80, 0]) };
  const { skills } = await checkFiles(
    skill("skills/forms", { description: "Fills in forms.", body: "Read it.", files }),
  );
  expect(skills[0].tokens).toMatchObject({
    always: expected("forms") + expected("Fills in forms."),
    onTrigger: expected("\nRead it.\n"),
    onDemand: expected("Some notes") + expected("print(1)"),
  });
});
