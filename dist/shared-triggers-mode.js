import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
var MODES=["local","llm","both"];export{MODES};
