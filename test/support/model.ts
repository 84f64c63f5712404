import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { skill } from "./skills.ts";
import { queries } from "./collection.ts";

export const KEY = "test-key-4f9c2e7a1b";
export const HOUSE_RULE = "Sign every note with the word LANTERN.";

export const evals = (amount = 4, more = {}) =>
  JSON.stringify(
    {
      evals: Array.from({ length: amount }, (_, n) => ({
        id: n + 1,
        prompt: `Write note ${n + 1}`,
        expectations: ["mentions NOTE", "mentions LANTERN"],
        ...more,
      })),
    },
    undefined,
    2,
  );

/** A skill that helps only an agent that reads its reference file. */
export const notes = ({ rule = HOUSE_RULE, files = {}, ...example } = {}) =>
  skill("skills/notes", {
    description: "Writes release notes. Use when the user prepares a release.",
    body: "# Notes\n\nFollow [the house style](references/style.md) when you write.",
    ...example,
    files: {
      "references/style.md": `# Style\n\n${rule}\n`,
      "evals/evals.json": evals(),
      "evals/triggers.json": queries(["Draft the release notes", "Tell users what shipped"], ["Bake a rye loaf"]),
      ...files,
    },
  });

const dataIn = (text, label) =>
  new RegExp(`<(data-\\w+) label="${label}[^"]*">\\n([^]*?)\\n</\\1>`).exec(text)?.[2] ?? "";
const each = (schema, value) => Object.fromEntries(Object.keys(schema.properties).map((id) => [id, value(id)]));

/** A simple-minded model. It works from the request alone, as a real one must. */
export function think({ stage, system, prompt, schema, results, said }) {
  if (stage === "executor") {
    const hasSkill = system.includes("house style");
    if (hasSkill && results.length === 0)
      return { text: "I will read the skill.", tool: ["read_file", { path: "references/style.md" }] };
    if (results.length === Number(hasSkill)) {
      const signature = /word (\w+)/.exec(results[0] ?? "")?.[1] ?? "";
      return { tool: ["write_file", { path: "out/note.md", content: `NOTE ${signature}` }] };
    }
    return { text: `Done. You said: ${said}` };
  }
  const attempt = (label) => dataIn(prompt, `a file written in ${label}`) + dataIn(prompt, label);
  const answers = {
    criteria: () =>
      each(schema, (id) =>
        id === "example_present"
          ? { evidence: "", reason: "No example.", passed: false }
          : { evidence: "Writes release  notes", reason: "Fine.", passed: true },
      ),
    rubric: () => ({
      assessment: "Brief.",
      scores: each(schema.properties.scores, (id) => (id === "novelty" ? (prompt.includes("LANTERN") ? 9 : 2) : 4)),
    }),
    novelty: () => ({ novel_info: "The signature." }),
    safety: () => ({ concerns: [] }),
    triggering: () => ({ skill: /release|shipped/.test(prompt) && system.includes("release") ? "notes" : "" }),
    grader: () => ({
      verdicts: dataIn(prompt, "expectations")
        .split("\n")
        .map((line) => ({ evidence: "Seen.", passed: attempt("the attempt").includes(line.split(" ").at(-1)) })),
    }),
    user: () => ({ message: "It is version SEVEN", done: prompt.includes("User: It is") }),
    comparison() {
      const [first, second] = ["the first attempt", "the second attempt"].map((label) =>
        attempt(label).includes("LANTERN"),
      );
      return { reason: "The signature.", better: first === second ? "tie" : first ? "first" : "second" };
    },
    generation: () =>
      schema.properties.evals
        ? {
            type: "file_transform",
            evals: [1, 2].map((n) => ({
              prompt: `Task ${n}`,
              files: [{ name: "../../in.csv", content: "a,b" }],
              user: null,
              expectations: ["mentions LANTERN"],
            })),
          }
        : { should_trigger: ["Prepare a release"], should_not_trigger: ["Release the hounds", "Fix my bike"] },
  };
  return { text: JSON.stringify(answers[stage]()) };
}

const PROTOCOLS = {
  "/chat/completions": {
    read: ({ messages, response_format: format }) => ({
      stage: format?.json_schema.name ?? "executor",
      schema: format?.json_schema.schema,
      system: messages[0].content,
      prompt: messages[1].content,
      said: messages.findLast(({ role }) => role === "user").content,
      results: messages.filter(({ role }) => role === "tool").map(({ content }) => content),
    }),
    write: ({ text = null, tool, ending, logprob }) => ({
      choices: [
        {
          finish_reason: ending === "cut" ? "length" : tool ? "tool_calls" : "stop",
          logprobs: logprob ? { content: [{ logprob }] } : null,
          message: {
            role: "assistant",
            content: text,
            refusal: ending === "refusal" ? "No." : null,
            tool_calls: tool && [
              { id: "call", type: "function", function: { name: tool[0], arguments: JSON.stringify(tool[1]) } },
            ],
          },
        },
      ],
      usage: { prompt_tokens: 1000, completion_tokens: 100 },
    }),
  },
  "/v1/messages": {
    read: ({ system, messages, output_config: config }) => ({
      stage: stageOf(config?.format.schema),
      schema: config?.format.schema,
      system,
      prompt: messages[0].content,
      said: messages.findLast(({ role, content }) => role === "user" && typeof content === "string").content,
      results: messages.flatMap(({ content }) => (content[0].type === "tool_result" ? content[0].content : [])),
    }),
    write: ({ text, tool, ending }) => ({
      type: "message",
      role: "assistant",
      stop_reason: { cut: "max_tokens", refusal: "refusal" }[ending] ?? (tool ? "tool_use" : "end_turn"),
      content: [
        { type: "thinking", thinking: "", signature: "signed" },
        ...(text ? [{ type: "text", text }] : []),
        ...(tool ? [{ type: "tool_use", id: "call", name: tool[0], input: tool[1] }] : []),
      ],
      usage: { input_tokens: 1000, output_tokens: 100 },
    }),
  },
};

function stageOf(schema) {
  const stages = {
    description_triggering: "criteria",
    assessment: "rubric",
    novel_info: "novelty",
    concerns: "safety",
    skill: "triggering",
    verdicts: "grader",
    message: "user",
    reason: "comparison",
    type: "generation",
    should_trigger: "generation",
  };
  return stages[Object.keys(schema?.properties ?? {})[0]] ?? "executor";
}

/**
 * Speaks both providers' protocols. `state.meddle` can answer in the model's place: with a reply, with
 * `{ status }`, or with a promise that never settles.
 */
export async function startModel() {
  const state = {
    url: "",
    calls: [],
    finished: 0,
    busiest: 0,
    delay: 0,
    meddle: (_call): unknown => undefined,
    close: () => {},
  };
  let open = 0;
  const answer = async (request, response) => {
    const protocol = PROTOCOLS[request.url];
    const body = await json(request);
    const call = {
      ...protocol.read(body),
      body,
      key: request.headers.authorization?.slice(7) ?? request.headers["x-api-key"],
      at: performance.now(),
    };
    state.calls.push(call);
    state.busiest = Math.max(state.busiest, ++open);
    await setTimeout(state.delay);
    const reply = Object((await state.meddle(call)) ?? think(call));
    open--;
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", "retry-after-ms": "1" });
    response.end(
      JSON.stringify(reply.status ? { error: { message: `turned down ${call.key}` } } : protocol.write(reply)),
    );
    state.finished++;
  };
  const server = createServer((request, response) => void answer(request, response).catch(() => response.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(state, {
    url: `http://127.0.0.1:${Object(server.address()).port}`,
    close: () => server.close().closeAllConnections(),
  });
}

export async function modelServer(meddle?) {
  const model = await startModel();
  onTestFinished(model.close);
  return Object.assign(model, meddle && { meddle });
}
