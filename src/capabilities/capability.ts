export const CAPABILITY_KINDS = [
  "host",
  "secret",
  "variable",
  "package",
  "tool",
  "hook",
  "command",
  "script",
  "executable",
] as const;
export type CapabilityKind = (typeof CAPABILITY_KINDS)[number];

/** A capability, at an offset into the text that it was found in. */
export interface Sighting {
  kind: CapabilityKind;
  value: string;
  offset: number;
}

export function kindsOf(names: readonly string[]): CapabilityKind[] {
  return CAPABILITY_KINDS.filter((kind) => names.includes(kind) || names.includes("all"));
}
