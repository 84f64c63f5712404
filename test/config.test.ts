import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../src/config/config.ts";
import { parseConfig } from "../src/config/parse.ts";
import { checkFiles, flagged, skill } from "./support/skills.ts";

const CONFIG = ".github/skillgate.yml";
const BROKEN = "See [notes](gone.md).";

test.for([
  ["exclude: []\nfail_on: error", "2: unknown key `fail_on`; did you mean `fail-on`?"],
  ["rules:\n  name-format: off\n  broken-links: off", "3: unknown rule `broken-links`; did you mean `broken-link`?"],
  ["rules:\n  body-budget:\n    max-token: 1", "3: unknown key `max-token`; did you mean `max-tokens`?"],
  ["overrides:\n  - path: a\n    rules: {}", "2: unknown key `path`; did you mean `paths`?"],
  ["rules:\n  broken-link: warn", "2: `rules.broken-link.severity` must be error, warning, note or off"],
  ["min-score: 101", "1: `min-score` must be at most 100"],
  ["\nmax-drop: lots", "2: `max-drop` must be a number"],
  ["- a", "1: this file must be a map"],
  ["fail-on: error\nfail-on: never", "2: invalid YAML"],
  ["fail-on:\u00A0error", "1: this file must be a map; line 1 has a no-break space"],
  ["```yaml\n```", "line 1 has a Markdown fence"],
  ["exclude:\n  - *draft", "needs quotes"],
])("%j is refused", ([text, message]) => {
  expect(() => parseConfig(text, CONFIG)).toThrow(message);
});

test.for(["", "# Nothing yet\n", "rules:\n  # broken-link: off\n"])("%j means the defaults", (text) => {
  expect(parseConfig(text, CONFIG)).toEqual(DEFAULT_CONFIG);
});

test("a file saved on Windows is read", async () => {
  expect((await checkFiles({ ...skill("a", { body: BROKEN }), [CONFIG]: "\uFEFFfail-on: never\r\n" })).passed).toBe(
    true,
  );
});

test("overrides apply in order, to folders and to single files", async () => {
  const config = `
rules:
  body-budget: { max-lines: 1 }
overrides:
  - paths: legacy
    rules: { broken-link: warning, body-budget: { max-lines: 100 } }
  - paths: ["**/old.md"]
    rules: { broken-link: off }`;
  const files = {
    ...skill("a", { body: BROKEN }),
    ...skill("legacy/b", { body: BROKEN, files: { "old.md": BROKEN } }),
    [CONFIG]: config,
  };
  const { findings } = await checkFiles(files, { only: ["broken-link", "size"] });
  expect(findings.map(({ file, rule, severity }) => `${file} ${rule} ${severity}`)).toEqual([
    "a/SKILL.md body-budget warning",
    "a/SKILL.md broken-link error",
    "legacy/b/SKILL.md broken-link warning",
  ]);
});

test.for([
  [
    "the next line",
    `<!-- skillgate-disable-next-line broken-link -- generated -->\n\n${BROKEN}\n${BROKEN}`,
    ["broken-link:9"],
  ],
  ["the file", `${BROKEN}\n\n<!-- skillgate-disable-file broken-anchor, broken-link -- generated -->`, []],
  [
    "nothing without a reason",
    `<!-- skillgate-disable-next-line broken-link -->\n${BROKEN}`,
    ["invalid-suppression:6", "broken-link:7"],
  ],
  ["nothing as a sample", `\`<!-- skillgate-disable-file broken-link -- sample -->\`\n${BROKEN}`, ["broken-link:7"]],
])("a comment suppresses %s", async ([, body, expected]) => {
  expect(await flagged({ body })).toEqual(expected);
});

test("a YAML comment suppresses a field's finding", async () => {
  expect(
    await flagged({
      fields: "metadata:\n  # skillgate-disable-next-line metadata-type -- our registry reads it\n  tags: [a]",
    }),
  ).toEqual([]);
});
