import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./shared-runtime.js";

// builtin:stream/consumers
var require_consumers = __commonJS({
  "builtin:stream/consumers"(exports, module) {
    module.exports = __require("node:stream/consumers");
  }
});

export {
  require_consumers
};
