import type { Config } from "../config/config.ts";
import { settingsOf } from "../config/settings.ts";
import { localRouter } from "../routing/local.ts";
import type { Tree } from "../tree/tree.ts";
import type { Listing } from "../triggers/router.ts";
import { runTrials } from "../triggers/trial.ts";
import { installedWith, readMembers } from "./members.ts";
import { Routing } from "./routing.ts";

/** Runs the cases of some skills, against all that are installed with them. */
export async function checkRouting(
  tree: Tree,
  config: Config,
  known: readonly Listing[],
  withCases: readonly string[],
): Promise<Routing> {
  const members = await readMembers(tree, installedWith(tree, config, withCases), {
    known,
    tested: new Set(withCases),
  });
  const routing = new Routing(settingsOf(config));
  for (const trial of (await runTrials(members, localRouter)).values()) routing.addTrial(trial.member.listing, trial);
  return routing;
}
