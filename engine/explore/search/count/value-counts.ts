/** A part of a string keeps all of that string in memory, and a copy does not. */
export const detached = (text: string): string => ` ${text}`.slice(1);

export interface CountedValue {
  value: string;
  /** Lines. */
  count: number;
  matches: number;
  /** How many lines it may have had before it was taken in. */
  missed: number;
}

/**
 * Counts lines by value in bounded memory. While the values fit, one pass is exact. When they do not, the rarer half
 * gives way each time, so that every frequent value remains, and a second pass counts those that remain exactly.
 */
export class ValueCounts {
  total = 0;
  /** Lines with no value. */
  none = 0;
  /** No value that is not kept has more lines. */
  floor = 0;
  readonly #capacity: number;
  readonly #values = new Map<string, CountedValue>();
  #isRecounting = false;
  /** Lines of values that are not kept. A line counts once for each. */
  #others = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get needsRecount(): boolean {
    return this.floor > 0 && !this.#isRecounting;
  }

  get size(): number {
    return this.#values.size;
  }

  get others(): number {
    return this.#others;
  }

  /** `values` has one entry for each match in a line. */
  addLine(values: readonly string[]): void {
    this.total++;
    if (values.length === 0) this.none++;
    else if (values.length === 1) this.#add(values[0] as string, 1, 1);
    else {
      const own = new Map<string, number>();
      for (const value of values) own.set(value, (own.get(value) ?? 0) + 1);
      for (const [value, matches] of own) this.#add(value, 1, matches);
    }
  }

  addLines(value: string, count: number): void {
    this.total += count;
    this.#add(value, count, count);
  }

  startRecount(): void {
    this.#isRecounting = true;
    this.total = this.none = this.#others = 0;
    for (const tallied of this.#values.values()) tallied.count = tallied.matches = 0;
  }

  /** In no order. */
  values(): CountedValue[] {
    return [...this.#values.values()].filter(({ count }) => count > 0);
  }

  #add(value: string, count: number, matches: number): void {
    const known = this.#values.get(value);
    if (known) {
      known.count += count;
      known.matches += matches;
    } else if (this.#isRecounting) this.#others += count;
    else {
      if (this.#values.size >= this.#capacity) this.#dropRarerHalf();
      const own = detached(value);
      this.#values.set(own, { value: own, count, matches, missed: this.floor });
    }
  }

  #dropRarerHalf(): void {
    const ranked = [...this.#values.values()].sort((a, b) => b.count + b.missed - a.count - a.missed);
    for (const { value, count, missed } of ranked.slice(this.#capacity >> 1)) {
      this.floor = Math.max(this.floor, count + missed);
      this.#others += count;
      this.#values.delete(value);
    }
  }
}
