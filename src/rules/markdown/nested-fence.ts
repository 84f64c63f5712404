import { defineRule } from "../rule.ts";

export const nestedFence = defineRule({
  id: "nested-fence",
  category: "markdown",
  severity: "warning",
  summary: "A fence that holds another has longer markers.",
  why: "Fences do not nest. The inner block's closing marker ends the outer block, and from there code and prose change places.",
  examples: {
    pass: [{ body: "````md\nRun:\n```sh\nmake forms\n```\nDone.\n````" }],
    fail: [{ body: "```md\nRun:\n```sh\nmake forms\n```\nDone.\n```" }],
  },
  *check({ files }) {
    for (const file of files) {
      for (const fault of file.markdown?.fenceFaults ?? []) {
        if (fault.kind !== "nested") continue;
        yield {
          file,
          at: fault,
          key: fault.opening,
          message: `this nested fence ends the block around it early, at line ${fault.endsAtLine}`,
          help: `Use four backticks for the block that opens at line ${fault.outerLine}, and for its closing marker.`,
        };
      }
    }
  },
});
