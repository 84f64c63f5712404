import type { AgentId } from "./agents.ts";
import type { Source } from "./sources.ts";

/** How much an agent lists before it shortens or leaves out descriptions. */
interface ListingLimit {
  agent: AgentId;
  unit: "character" | "skill";
  limit: number;
  /** How much of one description it lists. */
  cutAt?: number;
  /** It also lists the skills that opt out of model invocation. */
  listsManual?: boolean;
  source: Source;
}

export const LISTING_LIMITS: readonly ListingLimit[] = [
  { agent: "claude-code", unit: "character", limit: 8000, cutAt: 1536, source: "probes" },
  { agent: "codex", unit: "character", limit: 8000, cutAt: 1024, listsManual: true, source: "codex" },
  { agent: "copilot", unit: "skill", limit: 32, source: "probes" },
  { agent: "openclaw", unit: "skill", limit: 150, source: "probes" },
  { agent: "openclaw", unit: "character", limit: 18_000, source: "probes" },
];
