import { listingOf } from "../tree/listing.ts";
import { type Content, type Entry, textOf, type Tree } from "../tree/tree.ts";
import { readBlobs } from "./blobs.ts";
import { type Git, splitRecords } from "./git.ts";

const SYMLINK_MODE = "120000";
export const SUBMODULE_MODE = "160000";

const NOT_A_FILE: Content = { bytes: new Uint8Array(), size: 0, error: "not a file" };

/** A commit, read from git's objects without a checkout. */
export async function commitTree(git: Git, commit: string): Promise<Tree> {
  const records = (await git.records("ls-tree", "-r", "-z", "--full-tree", commit)).map(parseRecord);
  const ids = new Map(records.map(({ path, id }) => [path, id]));
  const symlinks = records.filter(({ mode }) => mode === SYMLINK_MODE);
  const targets = await readBlobs(
    git,
    symlinks.map(({ id }) => id),
  );

  const entryOf = (mode: string, id: string): Entry => {
    if (mode === SYMLINK_MODE) return { kind: "symlink", target: textOf(targets.get(id) ?? NOT_A_FILE) };
    return { kind: mode === SUBMODULE_MODE ? "submodule" : "file" };
  };

  return {
    list: listingOf(records.map(({ path, mode, id }) => [path, entryOf(mode, id)])),
    async read(paths) {
      const blobs = await readBlobs(
        git,
        paths.flatMap((path) => ids.get(path) ?? []),
      );
      return new Map(paths.map((path) => [path, blobs.get(ids.get(path) ?? "") ?? NOT_A_FILE]));
    },
    async searchMarkdown(needles) {
      const patterns = needles.flatMap((needle) => ["-e", needle]);
      const files = [":(icase)*.md", ":(icase)*.markdown"];
      const hits = await git.query(
        "grep",
        "-lzF",
        "--no-color",
        "--no-recurse-submodules",
        ...patterns,
        commit,
        "--",
        ...files,
      );
      return splitRecords(hits).map((hit) => hit.slice(commit.length + 1));
    },
  };
}

/** "MODE TYPE ID\tPATH" */
function parseRecord(record: string): { mode: string; id: string; path: string } {
  const tab = record.indexOf("\t");
  return {
    mode: record.slice(0, record.indexOf(" ")),
    id: record.slice(record.lastIndexOf(" ", tab) + 1, tab),
    path: record.slice(tab + 1),
  };
}
