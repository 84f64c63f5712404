import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/report/report.ts
function isPresent(skill) {
  return skill.change !== "removed";
}
function shownPath(path) {
  return path || ".";
}

export {
  isPresent,
  shownPath
};
