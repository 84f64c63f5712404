import Anthropic from "@anthropic-ai/sdk";
import type { Message, ModelClient, ModelReply } from "../model/client.ts";
import type { Connection } from "./connection.ts";

const ENDINGS: Partial<Record<Anthropic.StopReason, ModelReply["ending"]>> = {
  refusal: "refused",
  max_tokens: "cut-off",
  model_context_window_exceeded: "cut-off",
};

export function anthropicClient({ key, baseUrl, timeout }: Connection): ModelClient {
  // Given no key, the SDK would look for a login on this machine.
  const sdk = new Anthropic({
    apiKey: key ?? "none",
    authToken: null,
    baseURL: baseUrl ?? null,
    timeout: 1000 * timeout,
    logLevel: "off",
  });
  return {
    provider: "anthropic",
    endpoint: baseUrl,
    async complete({ model, system, messages, maxTokens, format, tools }, signal) {
      const {
        content,
        stop_reason: stop,
        usage,
      } = await sdk.messages.create(
        {
          model,
          system,
          messages: messages.map(translated),
          max_tokens: maxTokens,
          ...(format && { output_config: { format: { type: "json_schema", schema: format.schema } } }),
          ...(tools && {
            tools: tools.map(({ schema, ...tool }) => ({ ...tool, input_schema: { ...schema, type: "object" } })),
          }),
        },
        { signal },
      );
      if (!Array.isArray(content)) throw new Error("the server's answer holds no message");
      const calls = content.filter((block) => block.type === "tool_use");
      const [cacheRead, cacheWrite] = [usage.cache_read_input_tokens ?? 0, usage.cache_creation_input_tokens ?? 0];
      return {
        text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
        toolCalls: calls.map(({ id, name, input }) => ({ id, name, input: JSON.stringify(input) })),
        // Thinking blocks must come back with the results of the calls that they led to.
        raw: calls.length > 0 ? JSON.stringify(content) : undefined,
        ending: stop ? ENDINGS[stop] : undefined,
        usage: {
          input: usage.input_tokens + cacheRead + cacheWrite,
          output: usage.output_tokens,
          cacheRead,
          cacheWrite,
        },
      };
    },
  };
}

function translated(message: Message): Anthropic.MessageParam {
  if (message.role === "user") return { role: "user", content: message.text };
  if (message.role === "assistant")
    return { role: "assistant", content: message.raw ? JSON.parse(message.raw) : message.text || "(nothing)" };
  return {
    role: "user",
    content: message.results.map(({ id, text }) => ({ type: "tool_result", tool_use_id: id, content: text })),
  };
}
