import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  NEVER,
  _enum,
  _minLength,
  array,
  object,
  optional,
  parseWith,
  pipe,
  string,
  transform
} from "./shared-config-schema.js";
import "./shared-config-profiles.js";
import "./shared-yaml.js";
import "./shared-rules-index.js";
import "./shared-common-words.js";
import "./shared-safety-plain-text.js";
import "./shared-tree-tree.js";
import "./shared-common-errors.js";
import "./shared-common-collections.js";
import "./shared-runtime.js";

// src/config/advisories.ts
var entry = pipe(
  object({
    id: string(),
    pattern: string().check(_minLength(1)),
    flags: optional(string()),
    why: optional(string()),
    severity: optional(_enum(["critical", "high", "error", "medium", "low", "warning"]))
  }),
  transform(({ id, pattern, flags = "i", why = "no reason given", severity = "high" }, context) => {
    try {
      const compiled = new RegExp(pattern, `${flags.replace(/[gy]/g, "")}g`);
      return {
        id,
        why,
        pattern: compiled,
        severity: ["critical", "high", "error"].includes(severity) ? "error" : "warning"
      };
    } catch {
      context.issues.push({ code: "custom", path: ["pattern"], input: pattern });
      return NEVER;
    }
  })
);
function parseAdvisories(text, path) {
  return parseWith(object({ advisories: array(entry) }), text, path).advisories;
}
export {
  parseAdvisories
};
