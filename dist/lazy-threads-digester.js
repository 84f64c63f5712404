import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_worker_threads
} from "./shared-builtin-worker_threads.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/threads/digester.ts
var import_node_worker_threads = __toESM(require_worker_threads(), 1);
function startThread() {
  const worker = new import_node_worker_threads.Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
  const waiting = [];
  const failure = new Promise((_, reject) => worker.on("error", reject));
  worker.on("message", (digests) => waiting.shift()?.(digests));
  return {
    digest(files) {
      worker.postMessage(files, []);
      return Promise.race([new Promise((resolve) => waiting.push(resolve)), failure]);
    },
    stop: () => void worker.terminate()
  };
}
export {
  startThread
};
