import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_worker_threads
} from "./shared-builtin-worker_threads.js";
import {
  digestAll
} from "./shared-skill-digest.js";
import "./shared-builtin-fs.js";
import "./shared-safety-plain-text.js";
import "./shared-tree-tree.js";
import "./shared-common-collections.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/threads/worker.ts
var import_node_worker_threads = __toESM(require_worker_threads(), 1);
import_node_worker_threads.parentPort?.on("message", (files) => import_node_worker_threads.parentPort?.postMessage(digestAll(files), []));
