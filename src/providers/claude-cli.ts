import * as z from "zod/mini";
import { jsonSchemaOf } from "../model/ask.ts";
import type { ModelClient } from "../model/client.ts";
import { flattened, inEmptyFolder, runClaude } from "./claude-process.ts";
import type { Connection } from "./connection.ts";

const turnSchema = z.strictObject({
  text: z.string(),
  tool_calls: z.array(z.strictObject({ name: z.string(), input_json: z.string() })),
});

/** Claude Code as a plain model, with its own tools off. Ours are called through structured output. */
export function claudeCliClient({ timeout }: Connection): ModelClient {
  return {
    provider: "claude-cli",
    async complete({ model, system, messages, format, tools }, signal) {
      const schema = tools ? jsonSchemaOf(turnSchema) : format?.schema;
      const toolNote =
        tools &&
        `To use these tools, list calls in tool_calls; leave it empty when you are done.\n${JSON.stringify(tools)}`;
      const { text, isRefusal, usage } = await inEmptyFolder((cwd) =>
        runClaude({
          args: ["--tools", "", `--model=${model}`, ...(schema ? ["--json-schema", JSON.stringify(schema)] : [])],
          // A skill can be longer than a command line.
          input: [system, toolNote, flattened(messages)].filter(Boolean).join("\n\n"),
          cwd,
          timeout,
          signal,
        }),
      );
      if (isRefusal || !tools) return { text, usage, ending: isRefusal ? "refused" : undefined };
      const turn = turnSchema.parse(JSON.parse(text));
      const toolCalls = turn.tool_calls.map(({ name, input_json: input }, index) => ({
        id: `${messages.length}-${index}`,
        name,
        input,
      }));
      return { text: turn.text, toolCalls, usage };
    },
  };
}
