import type { Config } from "../config/config.ts";
import { scopeOf } from "../config/scope.ts";
import { settingsOf } from "../config/settings.ts";
import type { Report } from "../report/report.ts";
import { discover } from "../skill/discover.ts";
import type { Tree } from "../tree/tree.ts";
import { analyse, strayFindings } from "./analyse.ts";
import { applyGate } from "./gate.ts";

/** Checks every skill at or under `paths`. With no base to compare with, every finding counts. */
export async function checkTree(tree: Tree, config: Config, paths?: readonly string[]): Promise<Report> {
  const settings = settingsOf(config);
  const discovery = discover(tree, scopeOf(config, paths));
  const judgements = await analyse(tree, discovery, discovery.skills, settings);
  return applyGate(
    {
      skills: judgements.map(({ skill }) => skill),
      findings: [...judgements.flatMap(({ findings }) => findings), ...strayFindings(discovery, settings)],
      suppressed: judgements.flatMap(({ suppressed }) => suppressed),
      skipped: { skills: discovery.skipped, ignored: 0 },
      notices: [],
    },
    config,
  );
}
