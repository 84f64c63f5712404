import { listingOf } from "./listing.ts";
import { type Content, NOT_A_FILE, readableLength, type Tree } from "./tree.ts";

export type MemoryFile = string | Uint8Array | { symlink: string };

export function memoryTree(files: Readonly<Record<string, MemoryFile>>, name?: string): Tree {
  const contentOf = (file: MemoryFile | undefined): Content => {
    if (file === undefined || isSymlink(file)) return NOT_A_FILE;
    const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
    return { bytes: bytes.subarray(0, readableLength(bytes.length)), size: bytes.length };
  };
  return {
    name,
    list: listingOf(
      Object.entries(files).map(([path, file]) => ({ path, file })),
      ({ file }) => (isSymlink(file) ? { kind: "symlink", target: file.symlink } : { kind: "file" }),
    ),
    read: (paths) => Promise.resolve(new Map(paths.map((path) => [path, contentOf(files[path])]))),
  };
}

function isSymlink(file: MemoryFile): file is { symlink: string } {
  return typeof file === "object" && "symlink" in file;
}
