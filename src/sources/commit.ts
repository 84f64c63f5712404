import { type GitObject, objectTree } from "../tree/objects.ts";
import type { Tree } from "../tree/tree.ts";
import { readBlobs } from "./blobs.ts";
import { type Git, splitRecords } from "./git.ts";

/** A commit, read from git's objects without a checkout. */
export async function commitTree(git: Git, commit: string): Promise<Tree> {
  const objects = (await git.records("ls-tree", "-r", "-z", "--full-tree", commit)).map(parseRecord);
  return {
    ...(await objectTree(objects, (wanted) =>
      readBlobs(
        git,
        wanted.map(({ id }) => id),
      ),
    )),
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
function parseRecord(record: string): GitObject {
  const tab = record.indexOf("\t");
  return {
    mode: record.slice(0, record.indexOf(" ")),
    id: record.slice(record.lastIndexOf(" ", tab) + 1, tab),
    path: record.slice(tab + 1),
  };
}
