import type { Tree } from "../tree/tree.ts";
import { Catalog } from "./catalog.ts";
import { discover, type Discovery, type Scope } from "./discover.ts";

/** A tree and what its listing tells about its skills. */
export interface Side {
  tree: Tree;
  discovery: Discovery;
  catalog: Catalog;
}

export function survey(tree: Tree, scope: Scope): Side {
  const discovery = discover(tree, scope);
  return { tree, discovery, catalog: new Catalog(tree, discovery) };
}
