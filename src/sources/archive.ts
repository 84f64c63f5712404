import { constants, createReadStream, statSync } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import yauzl from "yauzl";
import { messageOf, SkillgateError } from "../common/errors.ts";
import { MAX_ARCHIVE_BYTES, MAX_ARCHIVE_ENTRIES, MIB } from "../common/limits.ts";
import { code, digits } from "../common/words.ts";
import { memoryTree } from "../tree/memory.ts";
import type { Tree } from "../tree/tree.ts";

interface Member {
  name: string;
  kind: "file" | "folder" | "link" | "special";
  size: number;
  read(): Promise<Uint8Array>;
}

const TOO_LARGE = `it holds more than ${MAX_ARCHIVE_BYTES / MIB} MiB`;

/** What macOS adds when it packs a folder. */
const FINDER_DATA = /(?:^|\/)(?:__MACOSX\/|\._)/;

/** A .skill, zip or tar archive, read in memory. Nothing is written to disk. */
export async function archiveTree(path: string): Promise<Tree> {
  const files = new Map<string, Uint8Array>();
  let bytes = 0;
  let entries = 0;
  try {
    if (statSync(path).size > MAX_ARCHIVE_BYTES) throw new Error(TOO_LARGE);
    for await (const member of /\.(?:zip|skill)$/i.test(path) ? zipMembers(path) : tarMembers(path)) {
      const name = safeName(member);
      if (++entries > MAX_ARCHIVE_ENTRIES) throw new Error(`it holds more than ${digits(MAX_ARCHIVE_ENTRIES)} entries`);
      // Both readers hold an entry to the size that it declares.
      if ((bytes += member.size) > MAX_ARCHIVE_BYTES) throw new Error(TOO_LARGE);
      if (files.has(name)) throw new Error(`it holds ${code(name)} twice`);
      const content = await member.read();
      if (member.kind === "file" && !FINDER_DATA.test(name)) files.set(name, content);
    }
  } catch (error) {
    throw new SkillgateError(`refused the archive ${code(basename(path))}: ${messageOf(error)}`);
  }
  return memoryTree(Object.fromEntries(files));
}

function safeName({ name, kind }: Member): string {
  const parts = name.split(/[/\\]/);
  if (/^(?:[/\\]|[a-z]:)/i.test(name) || parts.includes(".."))
    throw new Error(`${code(name)} would unpack outside its folder`);
  if (kind === "link" || kind === "special")
    throw new Error(`${code(name)} is a ${kind === "link" ? "link" : "device or pipe"}`);
  return parts.filter((part) => part !== "" && part !== ".").join("/");
}

async function* zipMembers(path: string): AsyncGenerator<Member> {
  const zip = await yauzl.openPromise(path, { decodeStrings: false });
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileNameRaw.toString();
    const type = (entry.externalFileAttributes >>> 16) & constants.S_IFMT;
    const kinds: Record<number, Member["kind"]> = {
      0: "file",
      [constants.S_IFREG]: "file",
      [constants.S_IFDIR]: "folder",
      [constants.S_IFLNK]: "link",
    };
    const kind = /[/\\]$/.test(name) ? "folder" : (kinds[type] ?? "special");
    yield {
      name,
      kind,
      size: entry.uncompressedSize,
      read: async () => buffer(await zip.openReadStreamPromise(entry)),
    };
  }
}

async function* tarMembers(path: string): AsyncGenerator<Member> {
  const tar = extract();
  const stages = /\.tar$/i.test(path) ? [] : [createGunzip()];
  // A failure anywhere destroys `tar` with it, so it surfaces in the loop below.
  pipeline([createReadStream(path), ...stages, tar]).catch(() => {});
  const kinds: Record<string, Member["kind"]> = { file: "file", directory: "folder", link: "link", symlink: "link" };
  for await (const entry of tar) {
    const { name, type, size } = entry.header;
    yield { name, kind: kinds[type ?? ""] ?? "special", size, read: () => buffer(entry) };
  }
}
