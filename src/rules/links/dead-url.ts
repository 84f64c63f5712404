import { code } from "../../common/words.ts";
import { defineRule } from "../rule.ts";

export const deadUrl = defineRule({
  id: "dead-url",
  category: "links",
  severity: "error",
  summary: "No web link is gone. Runs only with `--links`.",
  why: "A page that answers 404 or 410, or whose host does not exist, will fail for the agent too.",
  check: ({ webLinks }) =>
    webLinks
      .filter(({ state }) => state === "gone")
      .map((link) => ({
        file: link.file,
        at: link,
        key: link.url,
        message: `${code(link.url)} ${link.detail}`,
        help: "Update the link or remove it.",
      })),
});
