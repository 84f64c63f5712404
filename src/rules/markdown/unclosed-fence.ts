import { defineRule } from "../rule.ts";

const CAUSES = {
  file: {
    message: "this code fence is never closed, so the rest of the file reads as code",
    help: "Close it. If it is meant to close an earlier block, make that block's markers longer than any inside it.",
  },
  container: {
    message: "this code fence is cut off by a line that leaves its list item or quotation",
    help: "Indent every line of the block, and its closing marker, as far as the opening marker.",
  },
  "next-fence": {
    message: "this code fence is still open when the next one starts",
    help: "Close it first. To nest one block in another, make the outer markers longer.",
  },
};

export const unclosedFence = defineRule({
  id: "unclosed-fence",
  category: "markdown",
  severity: "warning",
  summary: "Every code fence is closed.",
  why: "The instructions after an open fence look like sample text.",
  examples: {
    pass: [{ body: "```sh\nmake forms\n```\n\nCheck the result." }],
    fail: [
      { body: "```sh\nmake forms\n\nCheck the result." },
      { body: "```sh\nmake forms\n\nThen:\n\n```sh\nmake check\n```" },
    ],
  },
  *check({ files }) {
    for (const file of files) {
      for (const fault of file.markdown?.fenceFaults ?? []) {
        if (fault.kind === "unclosed") yield { file, at: fault, key: fault.opening, ...CAUSES[fault.cutBy] };
      }
    }
  },
});
