import { sum, unique } from "../common/collections.ts";
import { isWithin, join, nameOf } from "../common/paths.ts";
import { type Frontmatter, textField } from "../frontmatter/frontmatter.ts";
import { readFields, readFrontmatter } from "../frontmatter/read.ts";
import { countTokens } from "../tokens/count.ts";
import type { Batch } from "./batches.ts";
import type { Contents } from "./contents.ts";
import { manifestIn } from "./discover.ts";
import { analysed } from "./documents.ts";
import { fileOf } from "./file.ts";
import { localLinksOf } from "./links.ts";
import { mentionsOf } from "./mentions.ts";
import { MANIFEST } from "./places.ts";
import type { Skill, SkillFile, TokenCounts } from "./skill.ts";
import { attachSurroundings } from "./surroundings.ts";
import type { Side } from "./survey.ts";

const CODEX_SIDECAR = "agents/openai.yaml";

/** Parses a batch of skills, and reads the files outside them that bear on them. */
export async function loadSkills(side: Side, batch: Batch): Promise<Skill[]> {
  const skills = batch.skills.map(({ path, contents }) => parseSkill(side, path, contents, batch));
  await attachSurroundings(side, skills);
  return skills;
}

function parseSkill({ tree, catalog }: Side, path: string, contents: Contents, { read, digests }: Batch): Skill {
  const manifestName = manifestIn(tree, path) ?? MANIFEST;
  const location = contents.files.find(({ name }) => name === manifestName) ?? {
    name: manifestName,
    path: join(path, manifestName),
  };
  const bare = fileOf(location, read.get(location.path));
  const frontmatter = readFrontmatter(bare.text);
  const manifest = analysed(bare, digests.get(bare.path), frontmatter.bodyStart);
  const others = contents.files.filter((file) => file !== location);
  const files = [
    manifest,
    ...others.map((file) => analysed(fileOf(file, read.get(file.path)), digests.get(file.path))),
  ];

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
    brokenSymlinks: contents.brokenSymlinks,
    nested: contents.nested,
    links,
    mentions,
    codexSidecar: sidecar && { file: sidecar, ...readFields(sidecar.text) },
    tokens: tokensOf(manifest, frontmatter, files.slice(1)),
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

function tokensOf(manifest: SkillFile, frontmatter: Frontmatter, others: readonly SkillFile[]): TokenCounts {
  const from = (offset: number, { digest, text }: SkillFile) =>
    digest?.tokensFrom === offset ? digest.tokens : countTokens(text.slice(offset));
  const onTrigger = from(frontmatter.bodyStart, manifest);
  const onDemand = others.filter(({ form }) => form === "text").map((file) => [file.name, from(0, file)] as const);
  return {
    always: sum(["name", "description"], (field) => countTokens(textField(frontmatter, field) ?? "")),
    onTrigger,
    onDemand: sum(onDemand, ([, tokens]) => tokens),
    files: new Map([[manifest.name, onTrigger], ...onDemand]),
  };
}
