import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{changeBetweenVersions,compare}from"./shared-tree-subtree.js";import"./shared-tree-differences.js";import"./shared-tree-memory.js";import"./core.js";import"./shared-builtin-buffer.js";export{changeBetweenVersions,compare};
