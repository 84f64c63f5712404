import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod/mini";
import { codeOf } from "../common/errors.ts";
import { MIB } from "../common/limits.ts";
import type { Message, Usage } from "../model/client.ts";

/** With these, nothing of the user's own set-up takes part: no hooks, skills, servers or saved sessions. */
const ISOLATED = [
  "-p",
  "--output-format",
  "json",
  "--safe-mode",
  "--disable-slash-commands",
  "--strict-mcp-config",
  "--no-session-persistence",
];

/** The CLI has no use for these, and a skill's script must not find them. */
const WITHHELD =
  /^(?:INPUT_|ACTIONS_|GITHUB_|GH_|OPENAI_)|^(?!ANTHROPIC_|CLAUDE_|AWS_).*(?:TOKEN|SECRET|KEY|PASSWORD)/i;

const tokens = z.prefault(z.number(), 0);
const resultSchema = z.object({
  is_error: z.optional(z.boolean()),
  subtype: z.optional(z.string()),
  stop_reason: z.nullish(z.string()),
  result: z.prefault(z.string(), ""),
  structured_output: z.optional(z.unknown()),
  usage: z.prefault(
    z.object({
      input_tokens: tokens,
      output_tokens: tokens,
      cache_read_input_tokens: tokens,
      cache_creation_input_tokens: tokens,
    }),
    {},
  ),
});

interface ClaudeRun {
  args: string[];
  input: string;
  cwd: string;
  /** In seconds. */
  timeout: number;
  signal: AbortSignal;
}

/** `claude -p` trusts the folder that it starts in, so that is never a checkout. */
export async function inEmptyFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "skillgate-claude-"));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

export async function runClaude(run: ClaudeRun): Promise<{ text: string; isRefusal: boolean; usage: Usage }> {
  const {
    is_error: isError,
    subtype = "success",
    stop_reason: stop,
    result,
    structured_output: structured,
    usage,
  } = await resultOf(run);
  const isRefusal = stop === "refusal";
  if (!isRefusal && (isError || subtype !== "success")) throw new Error(result || subtype);
  const { cache_read_input_tokens: cacheRead, cache_creation_input_tokens: cacheWrite } = usage;
  return {
    text: structured === undefined || structured === null ? result : JSON.stringify(structured),
    isRefusal,
    usage: { input: usage.input_tokens + cacheRead + cacheWrite, output: usage.output_tokens, cacheRead, cacheWrite },
  };
}

/** The CLI takes one prompt, so a conversation is written out. */
export function flattened(messages: readonly Message[]): string {
  const [only] = messages;
  if (only?.role === "user" && messages.length === 1) return only.text;
  const turns = messages.map((message) => JSON.stringify({ ...message, raw: undefined }));
  return `The conversation so far, a message on each line. Give the assistant's next turn.\n\n${turns.join("\n")}`;
}

function resultOf({ args, input, cwd, timeout, signal }: ClaudeRun): Promise<z.output<typeof resultSchema>> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
  const options = { cwd, env, signal, timeout: 1000 * timeout, maxBuffer: 64 * MIB };
  return new Promise((resolve, reject) => {
    const child = execFile("claude", [...ISOLATED, ...args], options, (error, stdout, stderr) => {
      try {
        resolve(resultSchema.parse(JSON.parse(stdout)));
      } catch {
        // Like a model that does not exist, a missing program ends the run.
        if (codeOf(error) === "ENOENT") reject(Object.assign(new Error("claude is not on the PATH"), { status: 404 }));
        else reject(new Error(error?.killed ? "claude timed out" : stderr.trim() || "claude printed no result"));
      }
    });
    child.stdin?.on("error", () => {}).end(input);
  });
}
