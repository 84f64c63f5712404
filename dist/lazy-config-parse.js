import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  parseConfig,
  parseWith
} from "./shared-config-schema.js";
import "./shared-config-profiles.js";
import "./shared-yaml.js";
import "./shared-rules-index.js";
import "./shared-common-words.js";
import "./shared-safety-plain-text.js";
import "./shared-tree-tree.js";
import "./shared-common-errors.js";
import "./shared-common-collections.js";
import "./shared-runtime.js";
export {
  parseConfig,
  parseWith
};
