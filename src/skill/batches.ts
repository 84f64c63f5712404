import { unique } from "../common/collections.ts";
import type { Content } from "../tree/tree.ts";
import { type Contents, contentsOf } from "./contents.ts";
import { type Digest, type Digester } from "./digest.ts";
import { formOf } from "./file.ts";
import type { Side } from "./survey.ts";

// A small batch is garbage before the collector has to move it.
const SKILLS_PER_BATCH = 10;

// Far enough that one large file does not leave either thread waiting for the other.
const BATCHES_AHEAD = 12;

export interface Batch {
  skills: { path: string; contents: Contents }[];
  read: ReadonlyMap<string, Content>;
  /** By path; empty without a thread. */
  digests: ReadonlyMap<string, Digest>;
}

/** Reads skills' own files. Given another thread, it reads ahead to keep that busy. */
export async function* batchesOf(side: Side, paths: readonly string[], thread?: Digester): AsyncGenerator<Batch> {
  const ahead: Promise<Batch>[] = [];
  const size = side.tree.skillsPerRead ?? SKILLS_PER_BATCH;
  for (let from = 0; from < paths.length; from += size) {
    const batch = readBatch(side, paths.slice(from, from + size), thread);
    // A failure is thrown in its turn, below.
    batch.catch(() => {});
    ahead.push(batch);
    if (!thread || ahead.length > BATCHES_AHEAD) yield* ahead.splice(0, 1);
  }
  while (ahead.length > 0) yield* ahead.splice(0, 1);
}

async function readBatch(
  { tree, catalog }: Side,
  paths: readonly string[],
  thread: Digester | undefined,
): Promise<Batch> {
  const skills = paths.map((path) => ({ path, contents: contentsOf(tree, path, catalog) }));
  const files = skills.flatMap(({ contents }) => contents.files.filter(({ special }) => !special));
  const read = await tree.read(unique(files.map(({ path }) => path)));

  const texts = files.flatMap(({ name, path }) => {
    const content = read.get(path);
    return content && formOf(content) === "text" ? { name, path, bytes: content.bytes } : [];
  });
  const digests = (await thread?.(texts)) ?? [];
  return { skills, read, digests: new Map(digests.map((digest, index) => [texts[index]?.path ?? "", digest])) };
}
