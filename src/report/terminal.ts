import type picocolors from "picocolors";

export type Colors = ReturnType<typeof picocolors.createColors>;

export const TINTS = {
  error: "red",
  warning: "yellow",
  note: "cyan",
  Ship: "green",
  Revise: "yellow",
  Reject: "red",
} as const;
