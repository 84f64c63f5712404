/** Where each fact about an agent comes from. `date` is the source's own, or else the day that it was read. */
export const SOURCES = {
  probes: {
    title: "NVIDIA's probe results",
    url: "https://github.com/NVIDIA/SkillEvaluator/tree/main/src/skillevaluator/harness/profiles",
    date: "2026-11-01",
  },
  "claude-code": { title: "Claude Code docs", url: "https://code.claude.com/docs/en/skills", date: "2026-08" },
  "claude-ai": { title: "Skills API guide", url: "https://docs.claude.com/en/api/skills-guide", date: "2027-01-02" },
  "claude-ai-files": {
    title: "A user's report",
    url: "https://github.com/OWASP/secure-agent-playbook/issues/23",
    date: "2027-01-02",
  },
  "claude-ai-nesting": {
    title: "A user's report",
    url: "https://github.com/obra/superpowers/issues/1135",
    date: "2027-01-02",
  },
  codex: {
    title: "Codex source",
    url: "https://github.com/openai/codex/tree/main/codex-rs/skills/src",
    date: "2027-01-02",
  },
  copilot: {
    title: "VS Code docs",
    url: "https://github.com/microsoft/vscode-docs/blob/main/docs/agent-customization/agent-skills.md",
    date: "2026-07",
  },
  cursor: { title: "Cursor docs, as quoted by others", url: "https://cursor.com/docs/skills", date: "2027-01-02" },
  gemini: {
    title: "Gemini CLI source",
    url: "https://github.com/google-gemini/gemini-cli/blob/main/packages/core/src/skills/skillLoader.ts",
    date: "2027-01-02",
  },
  openclaw: {
    title: "OpenClaw docs",
    url: "https://github.com/openclaw/openclaw/blob/main/docs/tools/skills.md",
    date: "2027-01-02",
  },
  amp: { title: "Amp manual", url: "https://ampcode.com/manual#agent-skills", date: "2027-01-02" },
  goose: {
    title: "Goose docs",
    url: "https://github.com/block/goose/blob/main/documentation/docs/guides/context-engineering/using-skills.md",
    date: "2027-01-02",
  },
  hermes: {
    title: "NVIDIA's harness notes",
    url: "https://github.com/NVIDIA/SkillEvaluator/blob/main/docs/harness-check.mdx",
    date: "2027-01-02",
  },
};

export type Source = keyof typeof SOURCES;
