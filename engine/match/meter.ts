import type { Signal } from '../model/index.ts';

/** A signal of a pack. A hit of the signal at `overrun` tells its rule that it was stopped. */
export interface MeteredSignal extends Signal {
  meter?: { pack: string; overrun: number };
}

/** The name of that signal in a rule. */
export const OVERRUN = 'overrun';

/** What a pack's matchers may take in one part of a bundle, and what each character that they read adds to that. */
const GRACE_STEPS = 50_000_000;
const STEPS_PER_CHARACTER = 300;

export interface Cost {
  steps: number;
  /** Of the message, or of the lines around it. */
  characters: number;
}

interface Account {
  balance: number;
  message: object | undefined;
  /** The most that any test has read for that message. */
  characters: number;
  spent: Map<number, number>;
}

/**
 * RE2 bounds one test, but not how many a pack asks for. While a pack is over its steps, its costliest signal is stopped.
 * It counts steps, not time, and each part of a bundle by itself, so every machine and number of threads decides alike.
 */
export class MatchMeter {
  readonly #signals: readonly MeteredSignal[];
  readonly #accounts = new Map<string, Account>();
  readonly #stopped = new Set<number>();

  constructor(signals: readonly MeteredSignal[]) {
    this.#signals = signals;
  }

  watches(signal: number): boolean {
    return this.#signals[signal]?.meter !== undefined;
  }

  startPart(): void {
    if (this.#accounts.size === 0) return;
    this.#accounts.clear();
    this.#stopped.clear();
  }

  isStopped(signal: number): boolean {
    return this.#stopped.has(signal);
  }

  /** Pays for a signal's test of a message. Gives the `overrun` signal of one that this has stopped. */
  charge(signal: number, message: object, { steps, characters }: Cost): number | undefined {
    const meter = this.#signals[signal]?.meter;
    if (!meter) return undefined;
    let account = this.#accounts.get(meter.pack);
    if (!account) {
      account = { balance: GRACE_STEPS, message: undefined, characters: 0, spent: new Map() };
      this.#accounts.set(meter.pack, account);
    }
    const earned = account.message === message ? account.characters : 0;
    account.message = message;
    account.characters = Math.max(earned, characters);
    account.balance += STEPS_PER_CHARACTER * (account.characters - earned);

    account.spent.set(signal, (account.spent.get(signal) ?? 0) + steps);
    account.balance -= steps;
    return account.balance < 0 ? this.#stopCostliest(account) : undefined;
  }

  #stopCostliest(account: Account): number {
    const [signal, spent] = [...account.spent].reduce((most, other) => (other[1] > most[1] ? other : most));
    account.spent.delete(signal);
    // Half is given back, so that the others go on, yet the sum of all refunds is bounded.
    account.balance += spent / 2;
    this.#stopped.add(signal);
    return this.#signals[signal]?.meter?.overrun ?? signal;
  }
}
