import type { Condition } from "./conditions.ts";
import type { Source } from "./sources.ts";

export interface Fact {
  when: Condition;
  /** The limit, for a condition that has one. */
  over?: number;
  /** "unknown" where no source says. */
  effect: "degrades" | "drops" | "unknown";
  source: Source;
}

interface Agent {
  name: string;
  /** Where it looks in a project. */
  folders: string[];
  foldersSource: Source;
  facts: Fact[];
}

const drops = (source: Source, when: Condition, over?: number): Fact => ({
  when,
  effect: "drops",
  source,
  ...(over && { over }),
});
const degrades = (source: Source, when: Condition, over?: number): Fact => ({
  ...drops(source, when, over),
  effect: "degrades",
});
const unknown = (source: Source, when: Condition): Fact => ({ when, effect: "unknown", source });

/** The faults that an agent may or may not survive, for one whose documentation is silent on them. */
const unsourced = (source: Source): Fact[] =>
  (["manifest-case", "byte-order-mark", "bare-colon", "tab", "duplicate-key", "broken-yaml"] as const).map((when) =>
    unknown(source, when),
  );

export const AGENT_IDS = [
  "claude-code",
  "claude-ai",
  "codex",
  "copilot",
  "cursor",
  "gemini",
  "opencode",
  "openclaw",
  "amp",
  "goose",
  "hermes",
] as const;
export type AgentId = (typeof AGENT_IDS)[number];

export const AGENTS: Record<AgentId, Agent> = {
  "claude-code": {
    name: "Claude Code",
    folders: [".claude/skills"],
    foldersSource: "claude-code",
    facts: [
      drops("probes", "manifest-case"),
      degrades("claude-code", "no-frontmatter"),
      degrades("claude-code", "broken-yaml"),
      degrades("claude-code", "no-description"),
      degrades("claude-code", "listing-length", 1536),
      degrades("claude-code", "body-tokens", 5000),
      drops("probes", "manifest-bytes", 1_000_000),
      drops("probes", "folder-depth", 1),
      drops("claude-code", "folder-named-synced"),
    ],
  },
  "claude-ai": {
    name: "claude.ai",
    folders: [],
    foldersSource: "claude-ai",
    facts: [
      ...unsourced("claude-ai"),
      drops("claude-ai", "no-frontmatter"),
      drops("claude-ai", "no-name"),
      drops("claude-ai", "no-description"),
      drops("claude-ai", "extra-field"),
      drops("claude-ai", "name-not-kebab"),
      drops("claude-ai", "name-length", 64),
      drops("claude-ai", "name-reserved"),
      drops("claude-ai", "description-length", 1024),
      drops("claude-ai", "xml-tag"),
      drops("claude-ai", "total-bytes", 30_000_000),
      drops("claude-ai-files", "file-count", 200),
      drops("claude-ai-nesting", "nested-skill"),
      degrades("claude-ai", "load-time-command"),
    ],
  },
  codex: {
    name: "Codex",
    folders: [".agents/skills", ".codex/skills"],
    foldersSource: "codex",
    facts: [
      drops("probes", "manifest-case"),
      drops("codex", "byte-order-mark"),
      drops("codex", "no-frontmatter"),
      drops("probes", "tab"),
      drops("probes", "duplicate-key"),
      drops("codex", "broken-yaml"),
      drops("codex", "no-description"),
      drops("codex", "name-length", 64),
      degrades("codex", "description-length", 1024),
      degrades("probes", "manifest-bytes", 40_000),
      degrades("probes", "variable"),
      degrades("codex", "manual-only"),
      drops("probes", "symlinked-manifest"),
      drops("codex", "folder-depth", 6),
    ],
  },
  copilot: {
    name: "Copilot",
    folders: [".github/skills", ".claude/skills", ".agents/skills"],
    foldersSource: "copilot",
    facts: [
      drops("probes", "manifest-case"),
      unknown("probes", "byte-order-mark"),
      unknown("probes", "bare-colon"),
      drops("copilot", "no-frontmatter"),
      drops("probes", "tab"),
      drops("probes", "duplicate-key"),
      unknown("probes", "broken-yaml"),
      drops("copilot", "no-name"),
      drops("copilot", "no-description"),
      drops("copilot", "name-length", 64),
      drops("copilot", "name-mismatch"),
      drops("copilot", "name-punctuation"),
      drops("probes", "description-units", 1024),
      drops("probes", "tools-map"),
      degrades("probes", "variable"),
    ],
  },
  cursor: {
    name: "Cursor",
    folders: [".cursor/skills", ".agents/skills", ".claude/skills", ".codex/skills"],
    foldersSource: "cursor",
    facts: [
      ...unsourced("cursor"),
      unknown("cursor", "no-frontmatter"),
      unknown("cursor", "no-description"),
      drops("cursor", "name-mismatch"),
    ],
  },
  gemini: {
    name: "Gemini CLI",
    folders: [".gemini/skills", ".agents/skills"],
    foldersSource: "gemini",
    facts: [
      unknown("gemini", "manifest-case"),
      drops("gemini", "no-frontmatter"),
      drops("gemini", "no-name"),
      drops("gemini", "no-description"),
      degrades("gemini", "manual-only"),
      drops("gemini", "folder-depth", 1),
    ],
  },
  opencode: {
    name: "OpenCode",
    folders: [".opencode/skills", ".opencode/skill", ".claude/skills", ".agents/skills"],
    foldersSource: "probes",
    facts: [
      drops("probes", "manifest-case"),
      drops("probes", "no-frontmatter"),
      drops("probes", "duplicate-key"),
      unknown("probes", "broken-yaml"),
      drops("probes", "no-name"),
      degrades("probes", "duplicate-name"),
      degrades("probes", "manifest-bytes", 51_200),
      degrades("probes", "manifest-lines", 2000),
      degrades("probes", "manual-only"),
    ],
  },
  openclaw: {
    name: "OpenClaw",
    folders: ["skills", ".agents/skills"],
    foldersSource: "openclaw",
    facts: [
      drops("probes", "manifest-case"),
      drops("openclaw", "no-frontmatter"),
      drops("probes", "tab"),
      drops("probes", "duplicate-key"),
      unknown("probes", "broken-yaml"),
      drops("openclaw", "no-description"),
      drops("probes", "manifest-bytes", 256_000),
      degrades("probes", "weighted-length", 64_000),
      drops("openclaw", "file-count", 256),
      drops("openclaw", "file-bytes", 2 ** 20),
      drops("openclaw", "total-bytes", 8 * 2 ** 20),
      degrades("openclaw", "clawdbot-metadata"),
      drops("openclaw", "folder-depth", 6),
    ],
  },
  amp: {
    name: "Amp",
    folders: [".agents/skills", ".claude/skills"],
    foldersSource: "amp",
    facts: [...unsourced("amp"), unknown("amp", "no-frontmatter"), unknown("amp", "no-description")],
  },
  goose: {
    name: "Goose",
    folders: [".agents/skills", ".goose/skills", ".claude/skills"],
    foldersSource: "goose",
    facts: [
      ...unsourced("goose"),
      drops("goose", "no-frontmatter"),
      drops("goose", "no-name"),
      drops("goose", "no-description"),
    ],
  },
  hermes: {
    name: "Hermes",
    folders: [],
    foldersSource: "hermes",
    facts: [
      ...unsourced("hermes"),
      unknown("hermes", "no-frontmatter"),
      degrades("hermes", "description-length", 60),
      degrades("hermes", "manifest-characters", 100_000),
    ],
  },
};
