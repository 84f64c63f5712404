import type { Usage } from "./client.ts";

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
}

export type Prices = Readonly<Record<string, Price>>;

export const PRICES_DATE = "2026-10-15";

const CACHE_READ = 0.1;
const CACHE_WRITE = 1.25;

const at = (input: number, output: number, ...models: string[]) =>
  models.map((model) => [model, { input, output }] as const);

/** The vendors' list prices for short prompts. */
const LISTED = new Map<string, Price>([
  ...at(10, 50, "claude-fable-5", "claude-mythos-5", "gpt-6-astra"),
  ...at(5, 25, "claude-opus-5", "claude-opus-4-8", "claude-opus-4-7", "claude-opus-4-6", "claude-opus-4-5"),
  ...at(4, 20, "claude-opus-5-5"),
  ...at(3, 15, "claude-sonnet-4-6", "claude-sonnet-4-5"),
  ...at(2.5, 15, "gpt-5.4"),
  ...at(2, 12, "gpt-5.6-terra"),
  ...at(2, 10, "claude-sonnet-5-5", "claude-sonnet-5", "gpt-6.1-sol", "gpt-6-sol"),
  ...at(2, 8, "gpt-4.1"),
  ...at(1.75, 14, "gpt-5.2"),
  ...at(1, 5, "claude-haiku-4-5"),
  ...at(0.75, 4.5, "gpt-5.4-mini"),
  ...at(0.4, 1.6, "gpt-4.1-mini"),
  ...at(0.2, 1.2, "gpt-5.6-luna"),
  ...at(0.1, 0.5, "claude-haiku-5-5", "gpt-6-luna"),
]);

/** Null for a model whose price is unknown, unless nothing was used. */
export function costOf(usage: Usage, model: string, overrides: Prices): number | null {
  const { input, output, cacheRead = 0, cacheWrite = 0 } = usage;
  const price = Object.hasOwn(overrides, model)
    ? overrides[model]
    : LISTED.get(model.replace(/-\d{4}-?\d\d-?\d\d$/, ""));
  if (!price) return input + output === 0 ? 0 : null;
  const weighted = input + cacheRead * (CACHE_READ - 1) + cacheWrite * (CACHE_WRITE - 1);
  return (weighted * price.input + output * price.output) / 1e6;
}

export function isPriced(model: string, overrides: Prices): boolean {
  return costOf({ input: 1, output: 1 }, model, overrides) !== null;
}

/** One unknown part makes the whole unknown. */
export function totalCost(costs: readonly (number | null)[]): number | null {
  return costs.reduce<number | null>((total, cost) => (total === null || cost === null ? null : total + cost), 0);
}
