import type { Probe } from "../check/web.ts";
import { lazy } from "../common/collections.ts";

/** A probe of the public web that loads its HTTP code only if it is used. */
export function webProbe(): Probe {
  const loaded = lazy(async () => (await import("./probe.ts")).createProbe());
  return async (url) => (await loaded())(url);
}
