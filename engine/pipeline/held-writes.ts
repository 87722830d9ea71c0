import type { BundleStore } from '../store/store.ts';

/** About what a row takes in memory besides its packed bytes. */
export const ROW_BYTES = 500;
const MAX_HELD_BYTES = 3 * 2 ** 20;

/** Makes many writes in one transaction, since each stops the workers that are reading and empties their caches. */
export class HeldWrites {
  readonly #store: BundleStore;
  readonly #writes: (() => void)[] = [];
  #bytes = 0;

  constructor(store: BundleStore) {
    this.#store = store;
  }

  /** `bytes` is the memory that the write keeps until it is made. */
  add(bytes: number, write: () => void): void {
    this.#writes.push(write);
    if ((this.#bytes += bytes) > MAX_HELD_BYTES) this.flush();
  }

  flush(): void {
    this.#bytes = 0;
    this.#store.write(() => this.#writes.splice(0).forEach((write) => write()));
  }
}
