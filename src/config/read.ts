import { nameOf } from "../common/paths.ts";
import { fileOf } from "../skill/file.ts";
import type { SkillFile } from "../skill/skill.ts";
import { resolve } from "../tree/resolve.ts";
import type { Tree } from "../tree/tree.ts";
import { type Config, CONFIG_PATHS, DEFAULT_CONFIG } from "./config.ts";
import { ConfigError } from "./error.ts";

export async function findConfig(tree: Tree): Promise<SkillFile | undefined> {
  const name = CONFIG_PATHS.find((path) => tree.list(".github").has(nameOf(path)));
  return name === undefined ? undefined : readNamed(tree, name);
}

/** The configuration in a file, or the defaults for none. Throws a ConfigError. */
export async function configFrom(file: SkillFile | undefined): Promise<Config> {
  if (!file) return DEFAULT_CONFIG;
  if (file.form !== "text") throw new ConfigError(file.name, 1, "this is not a readable file of UTF-8 text");
  const { parseConfig } = await import("./parse.ts");
  return parseConfig(file.text, file.name);
}

async function readNamed(tree: Tree, name: string): Promise<SkillFile> {
  const { kind, path } = resolve(tree, "", name);
  const contents = await tree.read(kind === "file" ? [path] : []);
  return fileOf({ name, path: name }, contents.get(path));
}
