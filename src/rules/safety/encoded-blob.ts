import { spanOf } from "../../common/lines.ts";
import { scannedFiles } from "../../safety/scan.ts";
import { isProse, isScript } from "../../skill/kinds.ts";
import { defineRule } from "../rule.ts";

const BASE64 = /(?<![A-Za-z\d+/]|base64,)[A-Za-z\d+/]{220,}/g;

export const encodedBlob = defineRule({
  id: "encoded-blob",
  category: "safety",
  severity: "off",
  summary: "Instructions and scripts hold no long run of base64.",
  why: "A reviewer cannot read it, and a model can. Pictures in `data:` URLs are left alone.",
  examples: { pass: [{}], fail: [{ caption: "240 characters of base64 in the body.", body: "Zm9ybXMh".repeat(30) }] },
  *check(skill) {
    for (const file of scannedFiles(skill).filter((each) => isProse(each) || isScript(each))) {
      for (const match of file.text.matchAll(BASE64)) {
        yield {
          file,
          at: spanOf(match),
          key: match[0],
          message: "this is a long run of encoded data",
          help: "Ship it decoded, as a file of its own.",
        };
      }
    }
  },
});
