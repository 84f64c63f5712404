import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{renderFailure,renderMarkdown,renderSections}from"./shared-report-markdown.js";import"./core.js";import"./shared-builtin-buffer.js";export{renderFailure,renderMarkdown,renderSections};
