import isSemver from "semver/functions/valid.js";
import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";

export const semverVersion = defineRule({
  id: "semver-version",
  category: "skillspec",
  severity: "off",
  summary: "`version`, if given, is SemVer.",
  why: "Registries and lock files compare versions, and the major number tells users when the output changes.",
  examples: {
    pass: [{ fields: "version: 1.2.0-beta.1" }],
    fail: [{ fields: "version: 1.2" }, { fields: "version: v1.2.0" }],
  },
  *check({ frontmatter, manifest }) {
    const { value, span } = frontmatter.fields.get("version") ?? {};
    if (!span || (typeof value === "string" && /^\d/.test(value) && isSemver(value))) return;
    yield {
      at: span,
      message: `${code(manifest.text.slice(span.start, span.end))} is not SemVer`,
      help: "Write three numbers, as in `1.2.0`.",
    };
  },
});
