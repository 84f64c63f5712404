import { listingOf } from "./listing.ts";
import { type Content, type Entry, NOT_A_FILE, textOf, type Tree } from "./tree.ts";

const EXECUTABLE_MODE = "100755";
const SYMLINK_MODE = "120000";
export const SUBMODULE_MODE = "160000";

/** A line of a git tree's recursive listing. */
export interface GitObject {
  path: string;
  mode: string;
  id: string;
}

/** A tree over git's objects, wherever they are kept. `readBlobs` answers by id. */
export async function objectTree<Listed extends GitObject>(
  objects: readonly Listed[],
  readBlobs: (objects: Listed[]) => Promise<Map<string, Content>>,
): Promise<Tree> {
  const byPath = new Map(objects.map((object) => [object.path, object]));
  const targets = await readBlobs(objects.filter(({ mode }) => mode === SYMLINK_MODE));
  const entryOf = ({ mode, id }: GitObject): Entry => {
    if (mode === SYMLINK_MODE) return { kind: "symlink", target: textOf(targets.get(id) ?? NOT_A_FILE) };
    return { kind: mode === SUBMODULE_MODE ? "submodule" : "file" };
  };
  return {
    list: listingOf(objects.map((object) => [object.path, entryOf(object)])),
    async read(paths) {
      const blobs = await readBlobs(paths.flatMap((path) => byPath.get(path) ?? []));
      const contentOf = (object: GitObject | undefined): Content => {
        const blob = object && blobs.get(object.id);
        return blob ? { ...blob, executable: object.mode === EXECUTABLE_MODE } : NOT_A_FILE;
      };
      return new Map(paths.map((path) => [path, contentOf(byPath.get(path))]));
    },
  };
}
