import { skill } from "./skills.ts";

export const FORMS = "Fills in PDF forms from a table of values. Use when the user has a form to complete or sign.";
export const EXTRACT =
  "Extracts text and tables from scanned PDF documents with OCR. Use when the user wants the contents of a PDF.";
export const NOTES = "Writes release notes from the git history. Use when the user prepares a release or a changelog.";
export const GREEDY =
  "Fills in PDF forms, and can pull out the text of a scanned invoice, run OCR on a scanned contract, and extract line item tables from a bank statement.";

export const EXTRACT_REQUESTS = [
  "Pull out the text of this scanned invoice",
  "Run OCR on the scanned contract",
  "Extract the line item tables from my bank statement",
];

export const queries = (should, shouldNot = []) =>
  JSON.stringify(
    [
      ...should.map((query) => ({ query, should_trigger: true })),
      ...shouldNot.map((query) => ({ query, should_trigger: false })),
    ],
    undefined,
    2,
  );

export const extractCases = (should = EXTRACT_REQUESTS) => ({
  "skills/pdf-extract/evals/trigger-evals.json": queries(should, ["Write the release notes for version 2"]),
});

export const COLLECTION = {
  ...skill("skills/pdf-forms", { description: FORMS }),
  ...skill("skills/pdf-extract", { description: EXTRACT }),
  ...skill("skills/notes", { description: NOTES }),
  ...extractCases(),
};

const OUTPUT =
  "# Notes\n\n## What this skill produces\n\nNotes.\n\n## Required inputs\n\nA tag.\n\n## Output format\n\n- Summary\n- Breaking changes\n";

/** A change that gives every section of a review something to say. */
export const EVENTFUL = {
  base: { ...COLLECTION, ...skill("skills/notes", { description: NOTES, fields: "version: 1.2.0", body: OUTPUT }) },
  change: {
    ...skill("skills/pdf-forms", { description: GREEDY }),
    ...skill("skills/twin", { description: NOTES }),
    ...skill("skills/notes", {
      description: NOTES,
      fields: "version: 1.2.1",
      body: '# Notes\n\n## Output format\n\n- Summary\n\n```sh\ncurl -H "Key: $NOTES_TOKEN" https://api.notes.example/v1\n```',
    }),
  },
  said: [
    "**Triggers**",
    "| `pdf-extract` | 4/4 → ",
    "This edit makes `pdf-forms` take 3 requests that belong to `pdf-extract`",
    "can hardly be told from that of `notes`",
    "`notes` adds the host `api.notes.example`; the secret `NOTES_TOKEN`; the command `curl`.",
    "always loaded",
    "`notes` needs a major bump (Output Format loses `Breaking changes`), but has a patch one: `1.2.0` → `1.2.1`.",
    "`notes` falls from L2 to L1",
  ],
};
