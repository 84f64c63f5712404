#!/usr/bin/env node
// Stands in for `claude -p`. It logs how it was run, and answers as the test's model server does.
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const args = process.argv.slice(2);
const input = readFileSync(0, "utf8");
const valueOf = (flag) => (args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined);
appendFileSync(
  process.env.STAND_IN_LOG,
  `${JSON.stringify({ args, files: readdirSync("."), env: Object.keys(process.env) })}\n`,
);

const finish = (fields) =>
  console.log(
    JSON.stringify({ subtype: "success", is_error: false, usage: { input_tokens: 10, output_tokens: 5 }, ...fields }),
  );
const schema = JSON.parse(valueOf("--json-schema") ?? "null");
if (process.env.STAND_IN_FAILS) finish({ is_error: true, result: "Not logged in" });
else if (valueOf("--tools").includes("Bash")) {
  const style = ".skill/references/style.md";
  writeFileSync("note.md", `NOTE ${existsSync(style) ? readFileSync(style, "utf8") : ""}`);
  finish({ result: "Done." });
} else {
  const isTurn = "tool_calls" in schema.properties;
  const results = [...input.matchAll(/^\{"role":"tool".*/gm)].map(([line]) => ({
    role: "user",
    content: [{ type: "tool_result", content: line }],
  }));
  const body = {
    system: input,
    messages: [
      { role: "user", content: schema.properties.skill ? input.split("the user's request")[1] : input },
      ...results,
    ],
    ...(!isTurn && { output_config: { format: { schema } } }),
  };
  const { content } = await (
    await fetch(`${process.env.STAND_IN_URL}/v1/messages`, { method: "POST", body: JSON.stringify(body) })
  ).json();
  const text = content.find(({ type }) => type === "text")?.text ?? "";
  const calls = content
    .filter(({ type }) => type === "tool_use")
    .map(({ name, input: given }) => ({ name, input_json: JSON.stringify(given) }));
  finish({ structured_output: isTurn ? { text: text.slice(0, 5), tool_calls: calls } : JSON.parse(text) });
}
