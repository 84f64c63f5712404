export const PROVIDERS = ["anthropic", "openai", "claude-cli"] as const;
export type Provider = (typeof PROVIDERS)[number];

export const DEFAULT_MODELS: Record<Provider, string> = {
  anthropic: "claude-sonnet-5-5",
  openai: "gpt-6-sol",
  "claude-cli": "claude-sonnet-5-5",
};

export const TOKEN_STYLES = ["max_tokens", "max_completion_tokens"] as const;
export const EXECUTORS = ["tools", "claude-cli"] as const;
