export { SkillgateError } from "./common/errors.ts";
export type * from "./report/report.ts";
export { check, review, type RunOptions } from "./run.ts";
