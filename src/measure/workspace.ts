import { posix } from "node:path";
import * as z from "zod/mini";
import { maskSecrets } from "../common/secrets.ts";
import { digits } from "../common/words.ts";
import { jsonSchemaOf } from "../model/ask.ts";
import type { Line } from "../model/call.ts";
import type { ModelRequest, ToolCall, ToolDefinition, Usage } from "../model/client.ts";
import { formOf } from "../skill/file.ts";
import { textOf } from "../tree/tree.ts";

/** Where the skill's files are, in a run that has the skill. */
export const SKILL_FOLDER = ".skill";

const CHARACTERS_PER_READ = 40_000;

export type Files = ReadonlyMap<string, Uint8Array>;

/** Does one whole turn with real programs. The files that it wrote come back in base64. */
export type Agent = (
  turn: { request: ModelRequest; files: Files; executables: ReadonlySet<string> },
  line: Line,
) => Promise<{ text: string; usage: Usage; written: (readonly [path: string, base64: string])[] }>;

const reading = z.object({ path: z.string(), offset: z.optional(z.number()) });
const writing = z.object({ path: z.string(), content: z.string() });

export const TOOLS: readonly ToolDefinition[] = [
  { name: "list_files", description: "Lists the files in the workspace.", schema: jsonSchemaOf(z.object({})) },
  {
    name: "read_file",
    description: "Reads a text file, from a character offset if one is given.",
    schema: jsonSchemaOf(reading),
  },
  {
    name: "write_file",
    description: "Creates or replaces a text file in the workspace.",
    schema: jsonSchemaOf(writing),
  },
];

interface ToolResult {
  text: string;
  isError?: boolean;
  /** What a grader may know of the call. Nothing, if it would tell that a skill was there. */
  trace?: string;
}

/** One run's files, in memory. No path leads anywhere else. */
export class Workspace {
  readonly written = new Map<string, Uint8Array>();
  readonly #given: Files;

  constructor(given: Files) {
    this.#given = given;
  }

  get files(): Files {
    return new Map([...this.#given, ...this.written]);
  }

  use({ name, input }: ToolCall): ToolResult {
    try {
      const written: unknown = JSON.parse(input || "{}");
      if (name === "read_file") return this.#read(reading.parse(written));
      if (name === "write_file") return this.#write(writing.parse(written));
    } catch {
      return { text: "The input does not fit this tool's schema.", isError: true };
    }
    if (name !== "list_files") return { text: "There is no such tool.", isError: true };
    return { text: [...this.files.keys()].join("\n") || "(empty)" };
  }

  #read({ path, offset = 0 }: z.output<typeof reading>): ToolResult {
    const { files } = this;
    const wanted = normalized(path);
    // A skill names its own files from its root, and a prompt often names an input without its folder.
    const found = files.has(wanted) ? wanted : [...files.keys()].find((each) => each.endsWith(`/${wanted}`));
    const bytes = files.get(found ?? "");
    if (!found || !bytes) return { text: "There is no such file.", isError: true };
    const text = shownText(bytes);
    const end = Math.max(0, offset) + CHARACTERS_PER_READ;
    return {
      text:
        text.slice(Math.max(0, offset), end) + (end < text.length ? `\n[continues at offset ${end}]` : "") || "(empty)",
      ...(!isSkillPath(found) && { trace: `read ${found}` }),
    };
  }

  #write({ path, content }: z.output<typeof writing>): ToolResult {
    const target = normalized(path);
    if (target === "" || isSkillPath(target)) return { text: "That path cannot be written.", isError: true };
    this.written.set(target, Buffer.from(content));
    return { text: "Written.", trace: `wrote ${target}` };
  }
}

export function shownText(bytes: Uint8Array): string {
  const isText = formOf({ bytes, size: bytes.length }) === "text";
  return isText ? maskSecrets(textOf({ bytes })) : `(a binary file of ${digits(bytes.length)} bytes)`;
}

function normalized(path: string): string {
  return posix.join("/", path.replaceAll("\\", "/")).slice(1);
}

function isSkillPath(path: string): boolean {
  return path.startsWith(`${SKILL_FOLDER}/`);
}
