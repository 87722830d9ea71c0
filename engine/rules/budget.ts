import type { BundleView } from '../model/index.ts';

/** Each evaluation earns this many steps, so that a plain condition works on a bundle of any size. */
const STEPS_EACH = 200;
/** Further steps that one rule may take, and that all rules of a pack may. */
const RULE_OVERDRAFT = 3_000_000;
const PACK_OVERDRAFT = 30_000_000;
const PACK_STEPS = 300_000_000;
const RULE_FINDINGS = 250;
const PACK_FINDINGS = 1000;

interface Account {
  overdraft: number;
  steps: number;
  findings: number;
}

const accounts = new WeakMap<BundleView, Map<string, Account>>();

/** What one rule of a pack may spend on one bundle. It counts steps, not time, so every machine decides alike. */
export class Budget {
  /** The budget of the rule that is running. Rules run synchronously, so there is only one. */
  static current: Budget | undefined;
  readonly #account: Account;
  readonly #overdraft: number;
  #balance: number;
  #failure: Error | undefined;

  constructor(pack: string, bundle: BundleView) {
    const ofBundle = accounts.get(bundle) ?? new Map<string, Account>();
    this.#account = ofBundle.get(pack) ?? { overdraft: PACK_OVERDRAFT, steps: PACK_STEPS, findings: PACK_FINDINGS };
    accounts.set(bundle, ofBundle.set(pack, this.#account));
    this.#balance = this.#overdraft = Math.min(RULE_OVERDRAFT, this.#account.overdraft);
  }

  /** Runs a rule, and charges its pack for what it spent. */
  run<Found>(rule: () => Found[]): Found[] {
    Budget.current = this;
    try {
      const found = rule();
      this.#account.findings -= found.length;
      return found;
    } finally {
      Budget.current = undefined;
      this.#account.overdraft -= Math.max(0, this.#overdraft - this.#balance);
    }
  }

  earn(): void {
    this.#balance += STEPS_EACH;
  }

  /** Once it has thrown it always does, as `||` and `exists` pass over errors. */
  spend(steps: number): void {
    if (!this.#failure && steps <= Math.min(this.#balance, this.#account.steps)) {
      this.#balance -= steps;
      this.#account.steps -= steps;
      return;
    }
    this.refuse('its conditions exceed the processing limit for a pack');
  }

  refuse(reason: string): never {
    throw (this.#failure ??= new Error(reason));
  }

  checkFindings(count: number): void {
    if (count > RULE_FINDINGS)
      this.refuse(`it produces more than ${RULE_FINDINGS} findings, so its key is too specific`);
    if (count > this.#account.findings) this.refuse(`its pack produces more than ${PACK_FINDINGS} findings`);
  }
}
