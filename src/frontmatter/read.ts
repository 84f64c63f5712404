import { type Document, isMap, isNode, isScalar, type Pair, type YAMLError } from "yaml";
import { messageOf } from "../common/errors.ts";
import { MAX_FRONTMATTER_LENGTH } from "../common/limits.ts";
import type { Span } from "../common/lines.ts";
import { digits } from "../common/words.ts";
import { parseYaml } from "../common/yaml.ts";
import { frameOf } from "./frame.ts";
import type { Field, Fields, Frontmatter, YamlFault } from "./frontmatter.ts";

/** An unindented line with the indented, blank and list lines that follow it. */
const ENTRY = /^[^\s#].*(?:\n(?:[\t #].*|- .*|(?=\n)))*/gm;
const KEY = /^([\w.-]+) ?([:：])[\t \u00A0]*/;

export function readFrontmatter(text: string): Frontmatter {
  let frame = frameOf(text);
  let parsed = parse(text, frame.yaml);
  const rest = frame.ifUnclosed?.bodyStart ?? Infinity;
  if (frame.ifUnclosed && parsed.faults.some(({ kind, start }) => kind === "not-a-field" && start >= rest)) {
    frame = frame.ifUnclosed;
    parsed = parse(text, frame.yaml);
  }
  const fields = new Map(parsed.fields.map((field) => [field.name, field]));
  return { framing: frame.framing, faults: parsed.faults, fields, bodyStart: frame.bodyStart };
}

/** The fields of a file that is all YAML. */
export function readFields(text: string): Fields {
  return parse(text, { start: 0, end: text.length });
}

function parse(text: string, span: Span): Fields {
  if (span.end - span.start > MAX_FRONTMATTER_LENGTH) {
    const detail = `it is longer than ${digits(MAX_FRONTMATTER_LENGTH)} characters`;
    return { fields: [], faults: [{ kind: "other", field: "", detail, start: 0, end: 3 }] };
  }
  const whole = parseStrictly(text, span);
  if (whole.faults.length === 0) return whole;

  // One entry at a time, so that each fault gets its own line and hides no other field.
  const entries = Array.from(text.slice(span.start, span.end).matchAll(ENTRY), (match) => {
    const start = span.start + match.index;
    return parseEntry(text, { start, end: start + match[0].trimEnd().length });
  });
  const fields = entries.flatMap((entry) => entry.fields);
  const faults = [...entries.flatMap((entry) => entry.faults), ...repeatedKeys(fields)];
  return { fields, faults: faults.length > 0 ? faults : whole.faults };
}

function parseEntry(text: string, span: Span): Fields {
  const parsed = parseStrictly(text, span);
  const [fault] = parsed.faults;
  if (!fault) return parsed;
  const written = text.slice(span.start, span.end);
  const [prefix, name, colon] = KEY.exec(written) ?? [];
  if (prefix === undefined || name === undefined) return { fields: [], faults: [{ ...fault, kind: "not-a-field" }] };

  const raw = written.slice(prefix.length);
  const value = { start: span.start + prefix.length, end: span.end };
  const at = (offset: number, kind: YamlFault["kind"]): YamlFault => ({
    ...fault,
    kind,
    start: offset,
    end: offset + 1,
  });
  const indent = /\n *\t/.exec(written);
  const tab = indent ? indent.index + indent[0].length - 1 : -1;
  const bareColon = /^[\n"'|>[{]/.test(raw) ? -1 : raw.search(/:(?:\s|$)/);

  let cause = fault;
  if (colon === "：") cause = at(span.start + prefix.indexOf(colon), "full-width-colon");
  else if (prefix.includes("\u00A0")) cause = at(span.start + prefix.indexOf("\u00A0"), "no-break-space");
  else if (tab >= 0) cause = at(span.start + tab, "tab");
  else if (bareColon >= 0) cause = at(value.start + bareColon, "bare-colon");
  else if (/^[@`%*&![{"']/.test(raw)) cause = at(value.start, "reserved-start");

  const meant = raw
    .replace(/^[|>][+-]?\n/, "")
    .replace(/\s+/g, " ")
    .trim();
  const key = { start: span.start, end: span.start + name.length };
  const field: Field = { name, key, span: value, value: meant, children: [] };
  return {
    fields: parsed.fields.length > 0 && fault.kind === "duplicate-key" ? parsed.fields : [field],
    faults: [{ ...cause, field: name }],
  };
}

function parseStrictly(text: string, span: Span): Fields {
  const other = (detail: string): YamlFault => ({
    kind: "other",
    field: "",
    detail,
    start: span.start,
    end: span.start + 1,
  });
  try {
    const document = parseYaml(text.slice(span.start, span.end));
    const faults = document.errors.slice(0, 1).map((error) => faultOf(error, text, span));
    if (document.contents === null || faults.some(({ kind }) => kind === "other")) return { fields: [], faults };
    if (!isMap(document.contents)) return { fields: [], faults: [other("it is not made of `key: value` lines")] };
    return { fields: document.contents.items.map((pair) => fieldOf(pair, document, text, span.start)), faults };
  } catch (error) {
    // Unknown aliases, alias bombs and bottomless nesting surface as exceptions.
    return { fields: [], faults: [other(messageOf(error))] };
  }
}

function faultOf({ code, message, pos }: YAMLError, text: string, span: Span): YamlFault {
  const start = Math.min(span.start + pos[0], span.end - 1);
  if (code !== "DUPLICATE_KEY") return { kind: "other", field: "", detail: message, start, end: start + 1 };
  const name = /^[^:\n]*/.exec(text.slice(start, span.end))?.[0] ?? "";
  return { kind: "duplicate-key", field: "", detail: name, start, end: start + name.length };
}

function fieldOf({ key, value }: Pair, document: Document, text: string, offset: number): Field {
  const spanOf = (node: unknown): Span | undefined =>
    isNode(node) && node.range ? { start: offset + node.range[0], end: offset + node.range[1] } : undefined;
  const keySpan = spanOf(key) ?? { start: offset, end: offset };
  const span = spanOf(value) ?? keySpan;
  return {
    name: String(isScalar(key) ? key.value : key),
    key: keySpan,
    span,
    value: isNode(value) ? value.toJS(document) : null,
    children: isMap(value) ? value.items.map((pair) => fieldOf(pair, document, text, offset)) : [],
    comment: isScalar(value) && value.type === "PLAIN" ? commentAfter(text, span.end) : undefined,
  };
}

function commentAfter(text: string, offset: number): Span | undefined {
  const comment = /[\t ]*(#.*)/dy;
  comment.lastIndex = offset;
  const [start, end] = comment.exec(text)?.indices?.[1] ?? [];
  return start === undefined || end === undefined ? undefined : { start, end };
}

function repeatedKeys(fields: readonly Field[]): YamlFault[] {
  const seen = new Set<string>();
  return fields
    .filter(({ name }) => seen.has(name) || !seen.add(name))
    .map(({ name, key }) => ({ ...key, kind: "duplicate-key", field: name, detail: name }));
}
