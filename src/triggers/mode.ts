export const MODES = ["local", "llm", "both"] as const;
export type Mode = (typeof MODES)[number];
