import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{__commonJS,__require}from"./shared-builtin-buffer.js";var require_events=__commonJS({"builtin:events"(exports,module){module.exports=__require("node:events")}});var require_stream=__commonJS({"builtin:stream"(exports,module){module.exports=__require("node:stream")}});export{require_events,require_stream};
