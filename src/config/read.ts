import { nameOf } from "../common/paths.ts";
import type { Advisory } from "../rules/rule.ts";
import { fileOf } from "../skill/file.ts";
import type { SkillFile } from "../skill/skill.ts";
import { resolve } from "../tree/resolve.ts";
import type { Tree } from "../tree/tree.ts";
import { type Config, CONFIG_PATHS, DEFAULT_CONFIG } from "./config.ts";
import { ConfigError } from "./error.ts";

async function findConfig(tree: Tree): Promise<SkillFile | undefined> {
  const name = CONFIG_PATHS.find((path) => tree.list(".github").has(nameOf(path)));
  return name === undefined ? undefined : readNamed(tree, name);
}

/** A tree's configuration, or the one in `file` instead. Throws a ConfigError. */
export async function readConfig(tree: Tree, file?: SkillFile): Promise<Config> {
  const source = file ?? (await findConfig(tree));
  if (!source) return DEFAULT_CONFIG;
  const { parseConfig } = await import("./parse.ts");
  const config = parseConfig(textIn(source), source.name);
  if (config.advisoriesPath === undefined) return config;
  return { ...config, advisories: await readAdvisories(await readNamed(tree, config.advisoriesPath)) };
}

export async function readAdvisories(file: SkillFile): Promise<Advisory[]> {
  const { parseAdvisories } = await import("./advisories.ts");
  return parseAdvisories(textIn(file), file.name);
}

export async function readNamed(tree: Tree, name: string): Promise<SkillFile> {
  const { kind, path } = resolve(tree, "", name);
  const contents = await tree.read(kind === "file" ? [path] : []);
  return fileOf({ name, path: name }, contents.get(path));
}

export function textIn({ name, form, text }: SkillFile): string {
  if (form === "text") return text;
  throw new ConfigError(
    name,
    1,
    form === "unreadable" ? "this file is missing or cannot be read" : "this is not a file of UTF-8 text",
  );
}
