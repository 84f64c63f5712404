import { sum, unique } from "../common/collections.ts";
import { isMarkdown, join, nameOf } from "../common/paths.ts";
import { type Frontmatter, textField } from "../frontmatter/frontmatter.ts";
import { readFrontmatter } from "../frontmatter/read.ts";
import { readMarkdown } from "../markdown/read.ts";
import { countTokens } from "../tokens/count.ts";
import type { Content, Tree } from "../tree/tree.ts";
import { type Contents, contentsOf } from "./contents.ts";
import { manifestIn } from "./discover.ts";
import { fileOf } from "./file.ts";
import { localLinksOf } from "./links.ts";
import { MANIFEST } from "./places.ts";
import type { Skill, SkillFile, TokenCounts } from "./skill.ts";

type Read = ReadonlyMap<string, Content>;

/** Reads skills in two requests to the tree: their own files, then the ones that they link to. */
export async function loadSkills(
  tree: Tree,
  paths: readonly string[],
  isOwnSkill: (folder: string) => boolean,
): Promise<Skill[]> {
  const listed = paths.map((path) => ({ path, contents: contentsOf(tree, path, isOwnSkill) }));
  const readable = listed.flatMap(({ contents }) => contents.files.filter(({ special }) => !special));
  const own = await tree.read(unique(readable.map(({ path }) => path)));
  const skills = listed.map(({ path, contents }) => parseSkill(tree, path, contents, own));

  const anchored = skills.flatMap(({ links }) => links.filter((link) => link.fragment && !link.document));
  const wanted = anchored.filter(({ target }) => target.kind === "file" && isMarkdown(target.path));
  const elsewhere = await tree.read(unique(wanted.map(({ target }) => target.path)));
  const documents = new Map(
    [...elsewhere].map(([path, content]) => [path, withMarkdown(fileOf({ name: path, path }, content))]),
  );
  for (const link of wanted) link.document = documents.get(link.target.path);
  return skills;
}

function parseSkill(tree: Tree, path: string, contents: Contents, read: Read): Skill {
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

  return {
    path,
    folderName: path ? nameOf(path) : tree.name,
    manifest,
    frontmatter,
    files,
    brokenSymlinks: contents.brokenSymlinks,
    nested: contents.nested,
    links,
    tokens: tokensOf(files, frontmatter),
    dependencies: unique([...contents.borrowed, ...links.flatMap(({ target }) => target.trail)]),
  };
}

function withMarkdown(file: SkillFile, from = 0): SkillFile {
  return file.form === "text" && isMarkdown(file.name)
    ? { ...file, markdown: readMarkdown(file.text, file.lines(), from) }
    : file;
}

function tokensOf([manifest, ...others]: SkillFile[], frontmatter: Frontmatter): TokenCounts {
  const onTrigger = countTokens(manifest?.text.slice(frontmatter.bodyStart) ?? "");
  const onDemand = others
    .filter(({ form }) => form === "text")
    .map(({ name, text }) => [name, countTokens(text)] as const);
  return {
    always: sum(["name", "description"], (field) => countTokens(textField(frontmatter, field) ?? "")),
    onTrigger,
    onDemand: sum(onDemand, ([, tokens]) => tokens),
    files: new Map([[manifest?.name ?? MANIFEST, onTrigger], ...onDemand]),
  };
}
