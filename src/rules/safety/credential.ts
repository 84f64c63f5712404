import { scannedFiles } from "../../safety/scan.ts";
import { secretsOf } from "../../skill/file.ts";
import { isTestFile } from "../../skill/kinds.ts";
import { defineRule } from "../rule.ts";

// In two parts, so that other scanners do not take this file for a leak.
const MADE_UP_TOKEN = ["ghp", "q7Lm2VxR9bKt4WzN8cYd3HsJ6fGa1PeU5oTi"].join("_");

export const credential = defineRule({
  id: "credential",
  category: "safety",
  severity: "error",
  summary: "No file holds a real key or token.",
  why: "A skill is copied to every user's machine, and read into conversations. This covers private keys and the token formats of well-known services; placeholders are fine. Reports mask the value.",
  examples: {
    pass: [{ body: "Set `GITHUB_TOKEN=ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx`." }],
    fail: [{ caption: "A random token in GitHub's format.", body: `Use ${MADE_UP_TOKEN}.` }],
  },
  *check(skill) {
    // Tests of redaction and scanning are full of made-up keys, so those are only possible ones.
    for (const file of scannedFiles(skill).filter((each) => !isTestFile(each))) {
      for (const at of secretsOf(file).filter(({ kind }) => kind)) {
        const help = "Revoke it, since it stays in git's history, and read it from the environment.";
        yield { file, at, key: file.text.slice(at.start, at.end), message: `this is ${at.kind}`, help };
      }
    }
  },
});
