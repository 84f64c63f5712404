export type Threat =
  | "override"
  | "exfiltration"
  | "decode-and-run"
  | "destruction"
  | "download-to-shell"
  | "risky-command"
  | "sensitive-path"
  | "dynamic-execution"
  | "fabrication"
  | "asks-for-secrets";

export const GRAVE_THREATS: readonly Threat[] = ["override", "exfiltration", "decode-and-run", "destruction"];

export interface Signature {
  threat: Threat;
  /** An order in prose, a shell command, or a call in a programming language. Each is quoted in its own way. */
  form: "order" | "shell" | "code";
  /** The words, in lower case, that a match starts with. One pass finds these for every signature. */
  starts: string[];
  /** What follows the word, in lower-case text. */
  rest: RegExp;
  /** Completes "this …". */
  does: string;
}

/** Builds the `rest` of a signature from raw text and other patterns. */
export function pattern(strings: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  const source = String.raw(strings, ...parts.map((part) => `(?:${part.source})`));
  return new RegExp(source.replace(/\n\s*/g, ""), "y");
}

export function words(list: string): string[] {
  return list.split(" ");
}
