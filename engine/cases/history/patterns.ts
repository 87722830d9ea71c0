import { setImmediate } from 'node:timers/promises';
import { unlistedAmong, unlistedPatterns } from '../../diagnose/unlisted.ts';
import { analysisOf, type BundleRow, bundleRow } from '../../library/bundles.ts';
import type { Entry } from '../../library/entries.ts';
import { isCorruption, type Library } from '../../library/library.ts';
import type { OpenBundles } from '../../library/open-bundles.ts';
import { bundlesLackingPatterns, saveListedPatterns, saveUnlistedPatterns } from '../../library/patterns.ts';
import { type Analysis, codeOf, hasUnlistedPatterns, isFull, totalsOf, UserError } from '../../model/index.ts';
import type { BundleStore } from '../../store/store.ts';

/** How many patterns are read before the thread answers other calls. */
const PER_TURN = 200;

export const isPatternId = (id: string): boolean => /^[\da-f]{13}$/.test(id);

/** A pattern that has a note or verdict is listed, however little it stands out. This adds them to the stored `analysis`. */
export function listPatterns(library: Library, store: BundleStore, analysis: Analysis, ids: string[]): void {
  const found = unlistedAmong(store, analysis, new Set(ids));
  if (found.length === 0) return;
  analysis.totals = totalsOf(analysis);
  analysis.unexplained.push(...found);
  saveListedPatterns(library, analysis, found);
}

async function entriesOf(openBundles: OpenBundles, row: BundleRow): Promise<Entry[]> {
  const analysis = analysisOf(openBundles.library, row.id);
  if (!hasUnlistedPatterns(analysis)) return [];
  const store = openBundles.openStore(row);
  try {
    const entries: Entry[] = [];
    for (const { id, pattern } of unlistedPatterns(store, analysis))
      if (entries.push({ kind: 'pattern', ref: id, text: pattern }) % PER_TURN === 0) await setImmediate();
    return entries;
  } finally {
    store.close();
  }
}

/**
 * Indexes the patterns that diagnoses have no room for. It is left until a search needs them, to spare each import.
 * With `besides`, only those of other cases than that bundle's.
 */
export async function indexPatterns(openBundles: OpenBundles, besides?: BundleRow): Promise<void> {
  const { library } = openBundles;
  for (const id of bundlesLackingPatterns(library)) {
    const row = bundleRow(library, id);
    if (!row || (besides && (row.caseId === null || row.caseId === besides.caseId))) continue;
    try {
      saveUnlistedPatterns(library, row, await entriesOf(openBundles, row));
    } catch (error) {
      // A damaged bundle, or a library that takes no more, does not stop a search of the rest.
      if (isFull(error) || codeOf(error).startsWith('SQLITE_READONLY')) return;
      if (!(error instanceof UserError) && !isCorruption(error)) throw error;
    }
  }
}
