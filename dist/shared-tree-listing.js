import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  nameOf,
  parentOf
} from "./shared-tree-tree.js";

// src/tree/listing.ts
var NO_ENTRIES = /* @__PURE__ */ new Map();
function listingOf(entries) {
  const folders = /* @__PURE__ */ new Map([["", /* @__PURE__ */ new Map()]]);
  function folderAt(path) {
    let folder = folders.get(path);
    if (!folder) {
      folder = /* @__PURE__ */ new Map();
      folders.set(path, folder);
      folderAt(parentOf(path)).set(nameOf(path), { kind: "folder" });
    }
    return folder;
  }
  for (const [path, entry] of entries) folderAt(parentOf(path)).set(nameOf(path), entry);
  return (folder) => folders.get(folder) ?? NO_ENTRIES;
}

export {
  listingOf
};
