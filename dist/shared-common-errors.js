import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/common/errors.ts
var SkillgateError = class extends Error {
  name = "SkillgateError";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
  return error instanceof Error && "code" in error ? String(error.code) : messageOf(error);
}

export {
  SkillgateError,
  messageOf,
  codeOf
};
