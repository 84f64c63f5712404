import picomatch from "picomatch/posix.js";
import { ancestorsOf } from "../common/paths.ts";

/** Matches a path that a glob names, or that lies in a folder that one names. */
export function matcherOf(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const matches = picomatch(globs.map(tidy), { dot: true });
  return (path) => [path, ...ancestorsOf(path)].some((each) => each !== "" && matches(each));
}

/** The folder that a glob spells out before its first wildcard. */
export function baseOf(glob: string): string {
  return picomatch.scan(tidy(glob)).base;
}

function tidy(glob: string): string {
  return glob.replace(/^\.?\/|\/$/g, "").replace(/^\.?$/, "**");
}
