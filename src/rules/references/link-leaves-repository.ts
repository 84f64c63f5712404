import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";
import { keyOf } from "./dead-links.ts";

/** On GitHub, `../../issues` and its like lead to the repository's own pages. */
const GITHUB_PAGE = /^(?:actions|discussions|issues|labels|milestones|pulls?|releases|security|tags|wiki)(?:\/|$)/;

export const linkLeavesRepository = defineRule({
  id: "link-leaves-repository",
  category: "references",
  severity: "warning",
  summary: "No relative link climbs out of the repository.",
  why: "What lies there differs on every machine. Nothing outside the repository is read, so the link cannot be checked.",
  examples: {
    pass: [{ body: "See [style](https://example.com/style)." }],
    fail: [{ body: "See [style](../../../handbook/style.md)." }],
  },
  *check({ links }) {
    for (const link of links) {
      if (link.target.kind !== "outside" || GITHUB_PAGE.test(keyOf(link.written))) continue;
      yield {
        file: link.file,
        at: link,
        key: keyOf(link.written),
        message: `${code(link.written)} leads outside the files being checked`,
        help: "Copy the file into the skill, or link to its URL.",
      };
    }
  },
});
