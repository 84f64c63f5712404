import { fitOf, type Profile } from "./profile.ts";
import type { Term } from "./request.ts";
import { FIT } from "./weights.ts";

// A term that this many skills have tells none of them apart, and following it up would take quadratic time.
const MAX_HOLDERS = 256;

interface Rival {
  name: string;
  fit: number;
}

/** The skills that have a term, by their place in the field, and how much it favours each. */
interface Holders {
  places: number[];
  fits: number[];
}

/** The skills that compete for requests, indexed by term. */
export class Field {
  readonly #profiles: readonly Profile[];
  readonly #holders = new Map<number, Holders>();
  readonly #totals: Float64Array;

  constructor(profiles: readonly Profile[]) {
    this.#profiles = profiles;
    this.#totals = new Float64Array(profiles.length);
    profiles.forEach((profile, place) => {
      profile.mentions.forEach((mention, key) => {
        let holders = this.#holders.get(key);
        if (!holders) this.#holders.set(key, (holders = { places: [], fits: [] }));
        holders.places.push(place);
        holders.fits.push(fitOf(mention, profile));
      });
    });
  }

  get size(): number {
    return this.#profiles.length;
  }

  /** From 1 for a term that one skill has, fading to 0. Skills that lack the term have no effect on it. */
  distinctionOf(key: number): number {
    const holders = this.#holders.get(key)?.places.length ?? 1;
    return holders ** FIT.holdersPower * Math.max(0, 1 - (holders - 1) / MAX_HOLDERS);
  }

  /** The skill that fits the terms best, among those with another name. */
  bestRival(terms: readonly Term[], name: string): Rival | undefined {
    const totals = this.#totals;
    const reached: number[] = [];
    for (const { key, fit } of terms) {
      const holders = this.#holders.get(key);
      const weight = holders ? fit * this.distinctionOf(key) : 0;
      if (!holders || weight === 0) continue;
      const { places, fits } = holders;
      for (let index = 0; index < places.length; index++) {
        const place = places[index]!;
        if (totals[place] === 0) reached.push(place);
        totals[place]! += weight * fits[index]!;
      }
    }

    let best: Rival | undefined;
    for (const place of reached) {
      const fit = totals[place]!;
      totals[place] = 0;
      if (best && fit <= best.fit) continue;
      const rival = this.#profiles[place]!;
      if (rival.name !== name) best = { name: rival.name, fit };
    }
    return best;
  }
}
