import type { Config } from "../config/config.ts";
import { scopeOf } from "../config/scope.ts";
import type { Report } from "../report/report.ts";
import { survey } from "../skill/survey.ts";
import type { Tree } from "../tree/tree.ts";
import { Analyser } from "./analyse.ts";
import { applyGate } from "./gate.ts";
import type { Host } from "./host.ts";

export interface Extent {
  /** Files and folders to look in. By default, the whole tree. */
  paths?: readonly string[] | undefined;
  host?: Host | undefined;
}

/** Checks every skill in a tree. With no base to compare with, every finding counts. */
export async function checkTree(tree: Tree, config: Config, { paths, host }: Extent = {}): Promise<Report> {
  const analyser = new Analyser(config, host);
  const side = survey(tree, scopeOf(config, paths));
  const judgements = await analyser.judge(side, side.discovery.skills);
  return applyGate(
    {
      skills: judgements.map(({ skill }) => skill),
      findings: [...judgements.flatMap(({ findings }) => findings), ...analyser.strayFindings(side)],
      suppressed: judgements.flatMap(({ suppressed }) => suppressed),
      skipped: { skills: side.discovery.skipped, ignored: 0 },
      notices: analyser.notices(),
    },
    config,
  );
}
