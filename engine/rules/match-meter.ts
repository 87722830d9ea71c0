import type { Signal } from '../model/index.ts';

/** A signal of a pack. A hit of the signal at `overrun` tells its rule that it was stopped. */
export interface MeteredSignal extends Signal {
  meter?: { pack: string; overrun: number };
}

/** The name of that signal in a rule. */
export const OVERRUN = 'overrun';

/** What a pack's matchers may take on one thread: some hundred times what a large, sound pack does. */
const GRACE_MS = 3000;
const MS_PER_MESSAGE = 0.3;
/** What counting a hit will cost. */
const MS_PER_HIT = 0.01;

interface Account {
  balance: number;
  message: object | undefined;
  spent: Map<number, number>;
}

/** RE2 bounds one test, but not how many a pack asks for. While a pack is over its time, its costliest signal is stopped. */
export class MatchMeter {
  readonly #signals: readonly MeteredSignal[];
  readonly #now: () => number;
  readonly #accounts = new Map<string, Account>();
  readonly #stopped = new Set<number>();
  readonly #overruns: number[] = [];

  constructor(signals: readonly MeteredSignal[], now = (): number => performance.now()) {
    this.#signals = signals;
    this.#now = now;
  }

  watches(signal: number): boolean {
    return this.#signals[signal]?.meter !== undefined;
  }

  /** Runs a signal's test of a message, which gives null for a miss. Once the signal is stopped, all are misses. */
  test<Result>(signal: number, message: object, test: () => Result | null): Result | null {
    const meter = this.#signals[signal]?.meter;
    if (!meter) return test();
    if (this.#stopped.has(signal)) return null;
    let account = this.#accounts.get(meter.pack);
    if (!account) this.#accounts.set(meter.pack, (account = { balance: GRACE_MS, message, spent: new Map() }));
    if (account.message !== message) account.balance += MS_PER_MESSAGE;
    account.message = message;

    const start = this.#now();
    const result = test();
    const cost = this.#now() - start + (result === null ? 0 : MS_PER_HIT);
    account.spent.set(signal, (account.spent.get(signal) ?? 0) + cost);
    account.balance -= cost;
    if (account.balance < 0) this.#stopCostliest(account);
    return result;
  }

  /** The `overrun` signals of those that were stopped since the last call. */
  takeOverruns(): number[] {
    return this.#overruns.splice(0);
  }

  #stopCostliest(account: Account): void {
    const [signal, spent] = [...account.spent].reduce((most, other) => (other[1] > most[1] ? other : most));
    account.spent.delete(signal);
    // Half is given back, so that the others go on, yet the sum of all refunds is bounded.
    account.balance += spent / 2;
    this.#stopped.add(signal);
    this.#overruns.push(this.#signals[signal]?.meter?.overrun ?? signal);
  }
}
