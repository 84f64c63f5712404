import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";
import { deadLinks, keyOf } from "./dead-links.ts";
import { isObvious, repointing } from "./relink.ts";

export const brokenLink = defineRule({
  id: "broken-link",
  category: "references",
  severity: "error",
  summary: "Relative links lead to a file that exists, in the same letter case.",
  fixes: "corrects the letter case, or points the link to the one file that it can mean.",
  why: "An agent sent to a missing file wastes a turn, then guesses.",
  examples: {
    pass: [
      { body: "See [forms](forms.md).", files: { "forms.md": "# Forms" } },
      { body: "Write each entry as `[title](entry.md)`." },
    ],
    fail: [
      { body: "See [forms](form.md).", files: { "forms.md": "# Forms" } },
      { body: "See [forms](Forms.md).", files: { "forms.md": "# Forms" } },
    ],
  },
  *check(skill) {
    for (const { link, meant, isCertain } of deadLinks(skill)) {
      if (!isCertain) continue;
      const fault = link.recased ? "differs in letter case from the file, so it fails on Linux" : "does not exist";
      yield {
        file: link.file,
        at: link,
        key: keyOf(link.written),
        message: `${code(link.written)} ${fault}`,
        help: meant ? `Did you mean ${code(meant)}?` : "Add the file or remove the link.",
        fix:
          meant && (link.recased || isObvious(skill, link, meant)) ? repointing(link, link.written, meant) : undefined,
      };
    }
  },
});
