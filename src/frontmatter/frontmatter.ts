import type { Span } from "../common/lines.ts";

export interface Field {
  name: string;
  key: Span;
  /** The value as it is written. */
  span: Span;
  value: unknown;
  /** The entries of a value that is a map. */
  children: Field[];
  /** A YAML comment that follows an unquoted value on its line. */
  comment?: Span | undefined;
}

export interface YamlFault extends Span {
  kind:
    | "bare-colon"
    | "full-width-colon"
    | "no-break-space"
    | "tab"
    | "duplicate-key"
    | "reserved-start"
    | "not-a-field"
    | "other";
  /** The top-level field that holds the fault, if any does. */
  field: string;
  detail: string;
}

export interface Fields {
  fields: Field[];
  faults: YamlFault[];
}

export interface Frontmatter {
  /** How the `---` lines are wrong, if they are. */
  framing?: (Span & { kind: "missing" | "displaced" | "unclosed" }) | undefined;
  faults: YamlFault[];
  /** What the author meant, as far as that can be told, even when the YAML is invalid. */
  fields: ReadonlyMap<string, Field>;
  bodyStart: number;
}

/** A field's value if that is text. */
export function textField(frontmatter: Frontmatter, name: string): string | undefined {
  const value = frontmatter.fields.get(name)?.value;
  return typeof value === "string" ? value : undefined;
}

/** Whether an absent field is really absent, and not lost in a fault that is reported already. */
export function isIntact({ framing, faults }: Frontmatter): boolean {
  return framing?.kind !== "missing" && !faults.some(({ field }) => field === "");
}

export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return "empty";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object") return "a map";
  if (typeof value === "boolean") return "true or false";
  return typeof value === "string" ? "text" : "a number";
}

/** A flag as agents read it, which is more leniently than YAML 1.2. */
export function booleanOf(value: unknown): boolean | undefined {
  const word = typeof value === "object" ? "" : JSON.stringify(value ?? "").replaceAll('"', "");
  if (/^(?:true|yes|on|1)$/i.test(word)) return true;
  return /^(?:false|no|off|0)$/i.test(word) ? false : undefined;
}
