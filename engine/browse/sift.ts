import type { BundleStore } from '../library/bundle/store.ts';

export const UNSEEN = 0;
const LACKS = 1;
const MAY_HOLD = 2;

/** Which of a search's blocks may hold its literal. Other threads can share the work, which none ever waits for. */
export interface Sifting {
  literal: string;
  /** Zero for a block that has to be decoded before it can be searched. */
  blockIds: number[];
  verdicts: Uint8Array;
  /** How many blocks, from the first on, no other thread has taken. */
  untaken: Int32Array;
}

export function startSifting(literal: string, blockIds: number[]): Sifting {
  const untaken = new Int32Array(new SharedArrayBuffer(4)).fill(blockIds.length);
  return { literal, blockIds, verdicts: new Uint8Array(new SharedArrayBuffer(blockIds.length)), untaken };
}

/** False only if the block lacks the literal. */
export function sift(store: BundleStore, { literal, blockIds, verdicts }: Sifting, index: number): boolean {
  if (verdicts[index] === UNSEEN) {
    const id = blockIds[index];
    verdicts[index] = !id || store.fileTable.mayHold(id, literal) ? MAY_HOLD : LACKS;
  }
  return verdicts[index] === MAY_HOLD;
}
