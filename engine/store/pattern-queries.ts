import type { BundleStore } from './store.ts';

/** The ids of the patterns whose text holds a word, in any case. */
export function patternsContaining(store: BundleStore, word: string): number[] {
  return store.db
    .prepare<[string], number>('SELECT id FROM patterns WHERE instr(lower(text), lower(?)) > 0')
    .pluck()
    .all(word);
}
