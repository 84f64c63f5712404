import { sum, unique } from "../common/collections.ts";
import { isWithin, join, nameOf } from "../common/paths.ts";
import { readFields } from "../frontmatter/read.ts";
import type { Batch } from "./batches.ts";
import type { FileLocation } from "./contents.ts";
import { headOf } from "./digest.ts";
import { analysed } from "./documents.ts";
import { fileOf } from "./file.ts";
import { localLinksOf } from "./links.ts";
import { mentionsOf } from "./mentions.ts";
import type { Skill, SkillFile, TokenCounts } from "./skill.ts";
import { attachSurroundings } from "./surroundings.ts";
import type { Side } from "./survey.ts";

const CODEX_SIDECAR = "agents/openai.yaml";

/** Parses a batch of skills, and reads the files outside them that bear on them. */
export async function loadSkills(side: Side, batch: Batch): Promise<Skill[]> {
  const skills = batch.skills.map((listed) => parseSkill(side, listed, batch));
  await attachSurroundings(side, skills);
  return skills;
}

function parseSkill(
  { tree, catalog }: Side,
  { path, manifestName, contents }: Batch["skills"][number],
  { read, digests }: Batch,
): Skill {
  const location = contents.files.find(({ name }) => name === manifestName) ?? {
    name: manifestName,
    path: join(path, manifestName),
  };
  const load = (file: FileLocation) =>
    analysed(fileOf(file, read.get(file.path)), digests.get(file), file === location);
  const manifest = load(location);
  const { frontmatter, tokens: always } = manifest.digest?.head ?? headOf("");
  const files = [manifest, ...contents.files.filter((file) => file !== location).map(load)];

  const byPath = new Map(files.map((file) => [file.path, file]));
  const links = files.flatMap((file) => localLinksOf(tree, path, file));
  for (const link of links) link.document = byPath.get(link.target.path);
  const mentions = mentionsOf(tree, catalog, path, files);
  const isForeign = (each: string) =>
    !isWithin(path, each) &&
    (!isWithin(each, path) || contents.nested.some((name) => isWithin(each, join(path, name))));
  const sidecar = files.find(({ name }) => name === CODEX_SIDECAR);

  return {
    path,
    folderName: path ? nameOf(path) : tree.name,
    manifest,
    frontmatter,
    files,
    unread: contents.unread,
    brokenSymlinks: contents.brokenSymlinks,
    nested: contents.nested,
    links,
    mentions,
    codexSidecar: sidecar && { file: sidecar, ...readFields(sidecar.text) },
    tokens: tokensOf(always, manifest, files.slice(1)),
    dependencies: unique([
      ...contents.borrowed,
      ...[...links, ...mentions].flatMap(({ target }) => target.trail),
    ]).filter(isForeign),
    sharedFiles: [],
    collectionEvals: [],
    namesakes: [],
    webLinks: [],
    memory: new Map(),
  };
}

function tokensOf(always: number, manifest: SkillFile, others: readonly SkillFile[]): TokenCounts {
  const onTrigger = manifest.digest?.tokens ?? 0;
  const onDemand = others.flatMap(({ name, digest }) => (digest ? [[name, digest.tokens] as const] : []));
  return {
    always,
    onTrigger,
    onDemand: sum(onDemand, ([, tokens]) => tokens),
    files: new Map([[manifest.name, onTrigger], ...onDemand]),
  };
}
