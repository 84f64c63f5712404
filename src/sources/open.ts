import { basename } from "node:path";
import { textOf } from "../tree/tree.ts";
import { folderTree } from "./folder.ts";
import { Git } from "./git.ts";
import type { Location } from "./locate.ts";
import { plainFolder, type Worktree, worktree } from "./worktree.ts";

export async function open({ kind, root, paths }: Location): Promise<Worktree> {
  if (kind === "repository") return worktree(new Git(root), paths);
  if (kind === "folder") return plainFolder(root, basename(root), paths);
  const tree =
    kind === "archive" ? await (await import("./archive.ts")).archiveTree(root) : await loneManifest(root, paths);
  return { tree, ignored: new Set() };
}

/** A SKILL.md in a folder of downloads has no folder of its own: only the neighbours that it names are its files. */
async function loneManifest(root: string, names: readonly string[]): Promise<Worktree["tree"]> {
  const text = [...(await folderTree(root).read(names)).values()].map(textOf).join("\n").toLowerCase();
  const isNamed = (name: string) =>
    names.includes(name) || text.includes(name.toLowerCase() + (name.includes(".") ? "" : "/"));
  return folderTree(root, { hides: (path) => !path.includes("/") && !isNamed(path) });
}
