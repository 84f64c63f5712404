import { nameOf, parentOf } from "../common/paths.ts";
import type { Entry, Tree } from "./tree.ts";

const NO_ENTRIES: ReadonlyMap<string, Entry> = new Map();

/** Arranges a flat list of paths into folders. */
export function listingOf(entries: Iterable<readonly [string, Entry]>): Tree["list"] {
  const folders = new Map([["", new Map<string, Entry>()]]);

  function folderAt(path: string): Map<string, Entry> {
    let folder = folders.get(path);
    if (!folder) {
      folder = new Map();
      folders.set(path, folder);
      folderAt(parentOf(path)).set(nameOf(path), { kind: "folder" });
    }
    return folder;
  }

  for (const [path, entry] of entries) folderAt(parentOf(path)).set(nameOf(path), entry);
  return (folder) => folders.get(folder) ?? NO_ENTRIES;
}
