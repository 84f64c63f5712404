/** What each kind of call usually answers with, in tokens and with its reasoning, and what it may at most. */
export const STAGES = {
  criteria: { output: 1200, maxTokens: 8000 },
  rubric: { output: 500, maxTokens: 6000 },
  novelty: { output: 300, maxTokens: 4000 },
  safety: { output: 500, maxTokens: 8000 },
  generation: { output: 2500, maxTokens: 16_000 },
  triggering: { output: 80, maxTokens: 2000 },
  executor: { output: 700, maxTokens: 16_000 },
  baseline: { output: 700, maxTokens: 16_000 },
  user: { output: 150, maxTokens: 3000 },
  grader: { output: 600, maxTokens: 8000 },
  comparison: { output: 400, maxTokens: 6000 },
} satisfies Record<string, { output: number; maxTokens: number }>;

export type Stage = keyof typeof STAGES;
