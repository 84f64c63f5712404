import { scannedFiles } from "../../safety/scan.ts";
import { secretsOf } from "../../skill/file.ts";
import { isTestFile } from "../../skill/kinds.ts";
import { defineRule } from "../rule.ts";

const MADE_UP_KEY = "q7Lm2VxR9bKt4WzN8cYd3HsJ";

export const possibleCredential = defineRule({
  id: "possible-credential",
  category: "safety",
  severity: "warning",
  summary: "Nothing named as a key, token or password is given a random-looking value.",
  why: "It may be a real one in a format that no service marks as its own. In a test file, only keys in a known format are reported, and by this rule. Reports mask the value.",
  examples: {
    pass: [{ body: '`api_key = "your-key-goes-here"`' }],
    fail: [{ caption: "`api_key` set to 24 random letters and digits.", body: `api_key = "${MADE_UP_KEY}"` }],
  },
  *check(skill) {
    for (const file of scannedFiles(skill)) {
      for (const at of secretsOf(file).filter(({ kind }) => Boolean(kind) === isTestFile(file))) {
        const help = "If it is real, revoke it. If not, write an obvious placeholder.";
        yield { file, at, key: file.text.slice(at.start, at.end), message: "this looks like a real secret", help };
      }
    }
  },
});
