import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { readBlobs } from "../../src/sources/blobs.ts";
import { Git } from "../../src/sources/git.ts";

interface TreeEntry {
  path: string;
  mode: string;
  type: string;
  sha: string;
  size?: number;
}

/** A real git repository, answering what GitHub would read from its own. */
export class Objects {
  readonly git: Git;
  readonly #blobs = new Map<string, Uint8Array>();
  readonly #known = new Map<string, Promise<string[]>>();
  readonly #resolver: ChildProcessWithoutNullStreams;
  readonly #resolved: AsyncIterator<string>;

  constructor(folder: string) {
    this.git = new Git(folder);
    this.#resolver = spawn("git", ["cat-file", "--batch-check=%(objectname)"], { cwd: folder });
    this.#resolved = createInterface(this.#resolver.stdout)[Symbol.asyncIterator]();
  }

  async tree(id: string, recursive: boolean): Promise<TreeEntry[]> {
    const records = await this.#once("ls-tree", "-z", "--long", ...(recursive ? ["-r", "-t"] : []), id);
    return records.map((record) => {
      const tab = record.indexOf("\t");
      const [mode = "", type = "", sha = "", size = ""] = record.slice(0, tab).split(/ +/);
      return { path: record.slice(tab + 1), mode, type, sha, ...(type === "blob" && { size: Number(size) || 0 }) };
    });
  }

  /** One git answers every look-up, in order, since starting one for each would slow a burst. */
  async commit(ref: string): Promise<string | undefined> {
    this.#resolver.stdin.write(`${ref}^{commit}\n`);
    const { value } = await this.#resolved.next();
    return /^[\da-f]+$/.exec(value)?.[0];
  }

  close(): void {
    this.#resolver.stdin.end();
  }

  async mergeBase(a: string, b: string): Promise<string> {
    return (await this.#once("merge-base", a, b)).join("").trim();
  }

  /** Each changed file's hunks, as a pull request's list of files gives them. */
  async patches(branch: string, head: string): Promise<{ filename: string; patch: string }[]> {
    const range = `${await this.mergeBase((await this.commit(branch)) ?? branch, head)}..${head}`;
    const names = await this.#once("diff", "-z", "--name-only", "--no-renames", range);
    return Promise.all(
      names.map(async (filename) => {
        const diff = (await this.#once("diff", range, "--", `:(literal)${filename}`)).join("");
        return { filename, patch: diff.slice(diff.indexOf("\n@@") + 1) };
      }),
    );
  }

  async blobs(ids: string[]): Promise<ReadonlyMap<string, Uint8Array>> {
    const unread = ids.filter((id) => !this.#blobs.has(id));
    if (unread.length > 0) for (const [id, { bytes }] of await readBlobs(this.git, unread)) this.#blobs.set(id, bytes);
    return this.#blobs;
  }

  raw(id: string): Promise<Buffer> {
    return this.git.stream(["cat-file", "blob", id], "", buffer);
  }

  /** What git says of an id never changes. */
  #once(...args: string[]): Promise<string[]> {
    const answer = this.#known.get(args.join(" ")) ?? this.git.records(...args);
    this.#known.set(args.join(" "), answer);
    return answer;
  }
}
