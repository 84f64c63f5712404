import { buffer } from "node:stream/consumers";
import { readBlobs } from "../../src/sources/blobs.ts";
import { Git } from "../../src/sources/git.ts";

export interface TreeEntry {
  path: string;
  mode: string;
  type: string;
  sha: string;
  size?: number;
}

/** A real git repository, answering what GitHub would read from its own. */
export class Objects {
  readonly git: Git;
  readonly #known = new Map<string, Promise<string[]>>();

  constructor(folder: string) {
    this.git = new Git(folder);
  }

  async tree(id: string, recursive: boolean): Promise<TreeEntry[]> {
    const records = await this.#once("ls-tree", "-z", "--long", ...(recursive ? ["-r", "-t"] : []), id);
    return records.map((record) => {
      const tab = record.indexOf("\t");
      const [mode = "", type = "", sha = "", size = ""] = record.slice(0, tab).split(/ +/);
      return { path: record.slice(tab + 1), mode, type, sha, ...(type === "blob" && { size: Number(size) || 0 }) };
    });
  }

  async mergeBase(a: string, b: string): Promise<string> {
    return (await this.#once("merge-base", a, b)).join("").trim();
  }

  async blobs(ids: string[]): Promise<Map<string, Uint8Array>> {
    return new Map(Array.from(await readBlobs(this.git, ids), ([id, { bytes }]) => [id, bytes]));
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
