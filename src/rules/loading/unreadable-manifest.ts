import { MAX_FILE_BYTES, MIB } from "../../common/limits.ts";
import { firstUndecodable } from "../../skill/file.ts";
import { exampleManifest } from "../example.ts";
import { defineRule } from "../rule.ts";
import { symlinkProblem } from "./broken-symlink.ts";

export const unreadableManifest = defineRule({
  id: "unreadable-manifest",
  category: "loading",
  severity: "error",
  stopsLoading: true,
  summary: "SKILL.md is a readable file of UTF-8 text.",
  why: "Agents read it as UTF-8. They drop a skill saved in another encoding, or garble it.",
  examples: {
    pass: [{ body: "Remplit les champs, étape par étape." }],
    fail: [
      {
        caption: "SKILL.md saved as UTF-16.",
        files: { "SKILL.md": Buffer.from(`\uFEFF${exampleManifest()}`, "utf16le") },
      },
      {
        caption: "SKILL.md saved as Latin-1.",
        files: { "SKILL.md": Buffer.from(exampleManifest({ body: "Café" }), "latin1") },
      },
    ],
  },
  *check({ manifest, brokenSymlinks }) {
    const help = "Save it as UTF-8, without a byte order mark.";
    const at = firstUndecodable(manifest);
    if (at) yield { at, message: "SKILL.md is not UTF-8 from here on", help };
    if (manifest.form === "binary") yield { message: "SKILL.md is not UTF-8: it has zero bytes, as UTF-16 does", help };
    if (manifest.form === "oversized") {
      yield {
        message: `SKILL.md is over the limit of ${MAX_FILE_BYTES / MIB} MiB and was not read`,
        help: "Keep the instructions here and move the rest into reference files.",
      };
    }
    const symlink = brokenSymlinks.find(({ path }) => path === manifest.path);
    if (symlink) yield symlinkProblem(symlink);
    else if (manifest.form === "unreadable") {
      yield { message: "SKILL.md could not be read", help: "Make it a regular, readable file inside the repository." };
    }
  },
});
