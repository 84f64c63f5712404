import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  check,
  review
} from "./shared-sources-open.js";
import "./shared-builtin-stream-consumers.js";
import "./shared-builtin-os.js";
import "./shared-builtin-path.js";
import "./shared-tree-objects.js";
import "./shared-tree-listing.js";
import "./shared-report-phrases.js";
import "./shared-skill-contents.js";
import "./shared-report-report.js";
import "./shared-builtin-fs.js";
import "./shared-config-profiles.js";
import "./shared-rules-index.js";
import "./shared-common-words.js";
import "./shared-safety-plain-text.js";
import "./shared-tree-tree.js";
import {
  SkillgateError
} from "./shared-common-errors.js";
import "./shared-common-collections.js";
import "./shared-runtime.js";
export {
  SkillgateError,
  check,
  review
};
