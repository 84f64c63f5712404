import { sum, unique } from "../common/collections.ts";
import { join, nameOf } from "../common/paths.ts";
import { type Frontmatter, textField } from "../frontmatter/frontmatter.ts";
import { readFields, readFrontmatter } from "../frontmatter/read.ts";
import { countTokens } from "../tokens/count.ts";
import type { Content, Tree } from "../tree/tree.ts";
import type { Catalog } from "./catalog.ts";
import { type Contents, contentsOf } from "./contents.ts";
import { manifestIn } from "./discover.ts";
import { withMarkdown } from "./documents.ts";
import { fileOf } from "./file.ts";
import { localLinksOf } from "./links.ts";
import { mentionsOf } from "./mentions.ts";
import { MANIFEST } from "./places.ts";
import type { Skill, SkillFile, TokenCounts } from "./skill.ts";
import { attachSurroundings } from "./surroundings.ts";

const CODEX_SIDECAR = "agents/openai.yaml";

/** Reads skills in two requests to the tree: their own files, then the others that bear on them. */
export async function loadSkills(tree: Tree, catalog: Catalog, paths: readonly string[]): Promise<Skill[]> {
  const listed = paths.map((path) => ({ path, contents: contentsOf(tree, path, catalog) }));
  const readable = listed.flatMap(({ contents }) => contents.files.filter(({ special }) => !special));
  const own = await tree.read(unique(readable.map(({ path }) => path)));
  const skills = listed.map(({ path, contents }) => parseSkill(tree, catalog, path, contents, own));
  await attachSurroundings(tree, catalog, skills);
  return skills;
}

function parseSkill(
  tree: Tree,
  catalog: Catalog,
  path: string,
  contents: Contents,
  read: ReadonlyMap<string, Content>,
): Skill {
  const manifestName = manifestIn(tree, path) ?? MANIFEST;
  const location = contents.files.find(({ name }) => name === manifestName) ?? {
    name: manifestName,
    path: join(path, manifestName),
  };
  const bare = fileOf(location, read.get(location.path));
  const frontmatter = readFrontmatter(bare.text);
  const manifest = withMarkdown(bare, frontmatter.bodyStart);
  const others = contents.files.filter((file) => file !== location);
  const files = [manifest, ...others.map((file) => withMarkdown(fileOf(file, read.get(file.path))))];

  const byPath = new Map(files.map((file) => [file.path, file]));
  const links = files.flatMap((file) => localLinksOf(tree, path, file));
  for (const link of links) link.document = byPath.get(link.target.path);
  const mentions = mentionsOf(tree, catalog, path, files);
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
    dependencies: unique([...contents.borrowed, ...[...links, ...mentions].flatMap(({ target }) => target.trail)]),
    sharedFiles: [],
    collectionEvals: [],
    namesakes: [],
    webLinks: [],
  };
}

function tokensOf(manifest: SkillFile, frontmatter: Frontmatter, others: readonly SkillFile[]): TokenCounts {
  const onTrigger = countTokens(manifest.text.slice(frontmatter.bodyStart));
  const onDemand = others
    .filter(({ form }) => form === "text")
    .map(({ name, text }) => [name, countTokens(text)] as const);
  return {
    always: sum(["name", "description"], (field) => countTokens(textField(frontmatter, field) ?? "")),
    onTrigger,
    onDemand: sum(onDemand, ([, tokens]) => tokens),
    files: new Map([[manifest.name, onTrigger], ...onDemand]),
  };
}
