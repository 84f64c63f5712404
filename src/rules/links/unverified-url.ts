import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";

export const unverifiedUrl = defineRule({
  id: "unverified-url",
  category: "links",
  severity: "note",
  summary: "Lists the web links that could not be checked. Runs only with `--links`.",
  why: "A refusal, a rate limit, a time-out or a private address says nothing about whether the page exists.",
  check: ({ webLinks }) =>
    webLinks
      .filter(({ state }) => state === "unverified")
      .map((link) => ({
        file: link.file,
        at: link,
        key: link.url,
        message: `${code(link.url)} ${link.detail}`,
        help: "Open it by hand if it matters.",
      })),
});
