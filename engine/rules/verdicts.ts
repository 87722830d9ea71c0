import type { Verdict } from '../model/index.ts';

type Cite = Verdict['cite'];

/** By the snapshot. */
export const confirmedByState = (reason: string, cite: Cite): Verdict => ({
  state: 'active',
  reason,
  backed: true,
  cite,
});
export const contradicted = (reason: string, cite: Cite): Verdict => ({
  state: 'resolved',
  reason,
  backed: true,
  cite,
});

/** By timing alone. */
export const goesOn = (reason: string, cite?: Cite): Verdict => ({ state: 'active', reason, backed: false, cite });
export const stopped = (reason: string, cite?: Cite): Verdict => ({ state: 'resolved', reason, backed: false, cite });
