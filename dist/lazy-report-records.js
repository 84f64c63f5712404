import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{latestBy,recordOf,recordSchema,recordsSection,sideBySide}from"./shared-report-records.js";import"./shared-zod-3.js";import"./core.js";import"./shared-builtin-buffer.js";export{latestBy,recordOf,recordSchema,recordsSection,sideBySide};
