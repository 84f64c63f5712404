import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  renderFailure,
  renderMarkdown
} from "./shared-report-markdown.js";
import "./shared-report-figures.js";
import "./shared-report-phrases.js";
import "./shared-score-score.js";
import "./shared-report-report.js";
import "./shared-rules-index.js";
import "./shared-common-words.js";
import "./shared-safety-plain-text.js";
import "./shared-tree-tree.js";
import "./shared-common-collections.js";
import "./shared-runtime.js";
export {
  renderFailure,
  renderMarkdown
};
