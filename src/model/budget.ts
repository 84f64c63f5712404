import { sum } from "../common/collections.ts";

interface Quote {
  expected: number;
  atMost: number;
}

/** Admits calls while the money lasts. Near the limit it takes them one at a time, so it is overrun by one reply at most. */
export class Budget {
  readonly #limit: number;
  readonly #spent: () => number;
  readonly #open = new Map<Promise<unknown>, number>();

  constructor(limit: number, spent: () => number) {
    this.#limit = limit;
    this.#spent = spent;
  }

  /** Undefined if there is not enough left for the work, which then does not start. */
  async spend<Result>({ expected, atMost }: Quote, work: () => Promise<Result>): Promise<Result | undefined> {
    while (this.#spent() + sum(this.#open.values(), Number) + expected > this.#limit) {
      if (this.#open.size === 0) return undefined;
      await Promise.race(this.#open.keys());
    }
    const working = work();
    const settled: Promise<unknown> = working.catch(() => {}).then(() => this.#open.delete(settled));
    this.#open.set(settled, atMost);
    return working;
  }
}
