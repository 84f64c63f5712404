import { groupBy } from "../../common/collections.ts";
import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";

export const nameClash = defineRule({
  id: "name-clash",
  category: "structure",
  severity: "warning",
  summary: "No two files' names differ only in letter case or Unicode form.",
  why: "macOS and Windows take them for one file, so a checkout there keeps one and loses the other.",
  examples: {
    pass: [{ files: { "references/a.md": "", "assets/a.md": "" } }],
    fail: [{ files: { "references/forms.md": "", "references/Forms.md": "" } }],
  },
  *check({ files }) {
    for (const [first, ...others] of groupBy(files, ({ name }) => name.normalize("NFC").toLowerCase()).values()) {
      for (const file of others) {
        const difference = first?.name.normalize("NFC") === file.name.normalize("NFC") ? "Unicode form" : "letter case";
        yield {
          file,
          message: `this file's name differs from ${code(first?.name ?? "")} only in ${difference}`,
          help: "Rename or remove one of them.",
        };
      }
    }
  },
});
