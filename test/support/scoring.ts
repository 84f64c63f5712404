import { symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { KEY, modelServer, notes } from "./model.ts";
import { node, PROJECT } from "./programs.ts";
import { repository, tempFolder } from "./repository.ts";

/** A repository, a model server, and the built CLI pointed at both. */
export async function rig({ files = notes(), provider = "openai", meddle } = {}) {
  const model = await modelServer(meddle);
  const git = repository(files);
  const [cache, bin] = [tempFolder(), tempFolder()];
  symlinkSync(join(PROJECT, "test/support/claude.mjs"), join(bin, "claude"));
  const prefix = provider.toUpperCase();
  const env = {
    SKILLGATE_CACHE: cache,
    [`${prefix}_BASE_URL`]: model.url,
    [`${prefix}_API_KEY`]: KEY,
    // The stand-in comes first, so that no real agent CLI is ever started.
    PATH: [bin, dirname(process.execPath), process.env.PATH].join(delimiter),
    STAND_IN_URL: model.url,
    STAND_IN_LOG: join(bin, "log"),
  };
  const run = (...args) => node([join(PROJECT, "dist/cli.js"), ...args], git.root, env);
  const json = async (...args) => {
    const { stdout, ...rest } = await run(...args, "--format", "json");
    return { ...rest, ...(stdout && JSON.parse(stdout)) };
  };
  const stages = () => [...new Set(model.calls.map(({ stage }) => stage))].toSorted();
  return { ...git, model, cache, env, run, json, stages };
}
