import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{SkillgateError,check,defineRule,render,review}from"./core.js";import"./shared-builtin-buffer.js";async function test(options={}){return(await import("./lazy-run-test.js")).test(options)}async function score(options={}){return(await import("./lazy-run-score.js")).score(options)}async function estimate(options={}){return(await import("./lazy-run-score.js")).estimate(options)}export{SkillgateError,check,defineRule,estimate,render,review,score,test};
