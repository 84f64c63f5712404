import { type Document, isMap, isNode, isScalar, parseDocument } from "yaml";
import type * as z from "zod/mini";
import { messageOf } from "../common/errors.ts";
import { Lines } from "../common/lines.ts";
import { unknownName } from "../common/nearest.ts";
import { code, listed } from "../common/words.ts";
import { type Config, DEFAULT_CONFIG, withChoices } from "./config.ts";
import { ConfigError } from "./error.ts";
import { choicesOf, fileSchema, keysAt } from "./schema.ts";

const TYPE_NAMES: Record<string, string> = {
  object: "a map",
  array: "a list",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
  string: "text",
};

export function parseConfig(text: string, path: string): Config {
  return withChoices(DEFAULT_CONFIG, choicesOf(parseWith(fileSchema, text, path)));
}

/** Reads YAML or JSON against a schema, and refuses it with the line of its first fault. */
export function parseWith<Value>(schema: z.ZodMiniType<Value>, text: string, path: string): Value {
  const refuse = (offset: number, reason: string) => new ConfigError(path, new Lines(text).indexAt(offset) + 1, reason);
  const document = parseDocument(text, { prettyErrors: false, logLevel: "error" });
  const [fault] = document.errors;
  if (fault) throw refuse(fault.pos[0], `invalid YAML: ${code(fault.message)}`);

  let written: unknown;
  try {
    // A key with nothing after it, as when its entries are commented out, is not set.
    written = document.toJS({ reviver: (_, value) => value ?? undefined });
  } catch (error) {
    throw refuse(0, `invalid YAML: ${code(messageOf(error))}. A glob that starts with * needs quotes.`);
  }

  const result = schema.safeParse(written ?? {});
  if (result.success) return result.data;
  const { issues } = result.error;
  const issue = issues.find(({ code: kind }) => kind === "unrecognized_keys") ?? issues[0]!;
  const at = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  throw refuse(offsetOf(document, at), explain(issue));
}

function explain(issue: z.core.$ZodIssue): string {
  const subject = issue.path.length > 0 ? code(issue.path.join(".")) : "the configuration";
  if (issue.code === "unrecognized_keys") {
    return unknownName(issue.path.at(-1) === "rules" ? "rule" : "key", issue.keys[0] ?? "", keysAt(issue.path));
  }
  if (issue.code === "invalid_value") return `${subject} must be ${listed(issue.values.map(String), "or")}`;
  if (issue.code === "invalid_type") return `${subject} must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
  if (issue.code === "too_big") return `${subject} must be at most ${issue.maximum}`;
  if (issue.code === "too_small" && issue.origin === "number") return `${subject} must be at least ${issue.minimum}`;
  return `${subject} is not valid`;
}

/** Where the last step of a path is written, or failing that the nearest step before it. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
