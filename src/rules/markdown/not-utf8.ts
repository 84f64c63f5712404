import { firstUndecodable } from "../../skill/file.ts";
import { defineRule } from "../rule.ts";

export const notUtf8 = defineRule({
  id: "not-utf8",
  category: "markdown",
  severity: "warning",
  summary: "Reference files are UTF-8.",
  why: "An agent reads them as UTF-8, so other accents and scripts arrive garbled, or the read fails.",
  examples: {
    pass: [{ files: { "forms.md": "Café" } }],
    fail: [{ caption: "A reference file saved as Latin-1.", files: { "forms.md": Buffer.from("Café", "latin1") } }],
  },
  *check({ files }) {
    for (const file of files.slice(1)) {
      const at = file.markdown && firstUndecodable(file);
      if (at) yield { file, at, message: "this file is not UTF-8 from here on", help: "Save it as UTF-8." };
    }
  },
});
