import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{createWithin,writeWithin}from"./shared-run-write.js";import"./shared-write-file-atomic.js";import"./core.js";import"./shared-builtin-buffer.js";export{createWithin,writeWithin};
