export { SkillgateError } from "./common/errors.ts";
export type * from "./report/effects.ts";
export type * from "./report/report.ts";
export { check, review } from "./run/check.ts";
export type { CheckOptions, RunOptions } from "./run/places.ts";
