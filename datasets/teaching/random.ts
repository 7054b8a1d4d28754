/** A small seeded generator (mulberry32). It uses exact arithmetic only, so one seed gives one study in every engine. */
export class Random {
  #state: number;

  /** The stream called `name`, which does not depend on what other streams have drawn. */
  constructor(seed: number, name: string) {
    this.#state = seed;
    for (const letter of name) this.#state = this.below(2 ** 32) ^ letter.charCodeAt(0);
  }

  /** Uniform on [0, 1). */
  uniform(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.uniform();
  }

  chance(probability: number): boolean {
    return this.uniform() < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)] as T;
  }

  /** A function that draws from `items` in proportion to their popularity. */
  byPopularity<T extends { popularity: number }>(items: T[]): () => T {
    const urn = items.flatMap((item) => Array<T>(item.popularity).fill(item));
    return () => this.pick(urn);
  }
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The item at `index`, starting over at the end of the list. */
export function cycle<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}
