import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{buffer,child_process,crypto,fs,import_node_events,os,path,readline,stream,util,worker_threads,zlib}from"./shared-anthropic-ai-sdk-2.js";import"./shared-builtin-stream.js";import"./shared-builtin-zlib.js";import"./shared-builtin-worker_threads.js";import"./shared-builtin-buffer.js";var export_events=import_node_events.default;export{buffer,child_process,crypto,export_events as events,fs,os,path,readline,stream,util,worker_threads,zlib};
