import { availableParallelism } from "node:os";
import type { Host } from "./check/host.ts";
import { lazy } from "./common/collections.ts";

/** This machine's network and cores. The code for each loads only if it is used. */
export function localHost(): Host {
  const probe = lazy(async () => (await import("./links/probe.ts")).createProbe());
  return {
    probe: async (url) => (await probe())(url),
    startThread:
      availableParallelism() > 1 ? async () => (await import("./threads/digester.ts")).startThread() : undefined,
  };
}
