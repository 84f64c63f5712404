import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";
import { deadLinks, keyOf } from "./dead-links.ts";

export const sampleLink = defineRule({
  id: "sample-link",
  category: "references",
  severity: "note",
  summary: "A link that is only an example is written as code.",
  why: "A dead link in an output template, or to a placeholder or a web site's route, is probably meant that way. It is listed in case it is not.",
  examples: {
    pass: [{ body: "Cite each source as `[title](url)`." }],
    fail: [
      { body: "Cite each source as [title](url)." },
      { files: { "assets/readme-template.md": "See [the guide](docs/guide.md)." } },
    ],
  },
  *check(skill) {
    for (const { link, isCertain } of deadLinks(skill)) {
      if (isCertain) continue;
      yield {
        file: link.file,
        at: link,
        key: keyOf(link.written),
        message: `${code(link.written)} does not exist, and was taken to be an example`,
        help: "If the agent should open it, correct the path or give a full URL.",
      };
    }
  },
});
