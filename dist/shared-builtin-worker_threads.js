import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{__commonJS,__require}from"./shared-builtin-buffer.js";var require_worker_threads=__commonJS({"builtin:worker_threads"(exports,module){module.exports=__require("node:worker_threads")}});export{require_worker_threads};
