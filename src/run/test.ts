import { benchOf, testBench } from "../collection/test.ts";
import { SkillgateError } from "../common/errors.ts";
import type { Report } from "../report/report.ts";
import { localRouter } from "../routing/local.ts";
import { type CheckOptions, openAll, reportOn } from "./places.ts";
import { loadSnapshot, NO_CASES } from "./snapshot.ts";

export interface TestOptions extends CheckOptions {
  /** The name of a snapshot to compare with. */
  compare?: string | undefined;
}

/** Runs the skills' trigger cases. */
export async function test({ compare, ...options }: TestOptions = {}): Promise<Report> {
  const report = await reportOn(await openAll(options), async (place) => {
    const bench = await benchOf(place.tree, place.config, place.paths);
    const saved = compare === undefined ? undefined : await loadSnapshot(place, compare, bench.discovery.skills);
    return testBench(bench, place.config, localRouter, saved);
  });
  if (report.skills.length === 0) throw new SkillgateError(NO_CASES);
  return report;
}
