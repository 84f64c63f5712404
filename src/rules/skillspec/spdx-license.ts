import parseSpdx from "spdx-expression-parse";
import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";

export const spdxLicense = defineRule({
  id: "spdx-license",
  category: "skillspec",
  severity: "off",
  summary: "`license`, if given, is an SPDX expression.",
  why: "Registries filter by licence, and cannot read prose.",
  examples: { pass: [{ fields: "license: MIT OR Apache-2.0" }], fail: [{ fields: "license: Apache 2" }] },
  *check({ frontmatter }) {
    const { value, span } = frontmatter.fields.get("license") ?? {};
    if (typeof value !== "string") return;
    try {
      parseSpdx(value);
    } catch {
      yield {
        at: span,
        message: `${code(value)} is not an SPDX expression`,
        help: "Use an identifier such as `Apache-2.0`, or `LicenseRef-` and a name for your own terms.",
      };
    }
  },
});
