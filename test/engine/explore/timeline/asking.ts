import type { EntryFilter, EntryKey } from '../../../../engine/api/index.ts';
import { chartTimeline } from '../../../../engine/explore/timeline/chart.ts';
import { listEntries } from '../../../../engine/explore/timeline/entries.ts';
import { outlineTimeline } from '../../../../engine/explore/timeline/outline.ts';
import type { BundleStore } from '../../../../engine/store/store.ts';
import { finished } from '../../../support/sliced.ts';
import { LOG_START } from '../../../support/timed-log.ts';

export const between = (from: number, to: number): EntryFilter => ({
  from: LOG_START + from * 1000,
  to: LOG_START + to * 1000,
  by: 'source',
});
export const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

// Slices of no length, so that the work is resumed at every pause.
export const outline = (store: BundleStore) => finished(() => outlineTimeline(store, null, 0));
export const chart = (store: BundleStore, filter: EntryFilter) => finished(() => chartTimeline(store, filter, 0));

export async function everyPage(store: BundleStore, filter: EntryFilter, limit = 1000, backward = false) {
  const pages = [];
  for (let beyond: EntryKey | undefined, hasMore = true; hasMore;) {
    const page = await finished(() => listEntries(store, { ...filter, beyond, backward, limit }, 0));
    pages.push(page.entries);
    [beyond, hasMore] = [page.entries.at(backward ? 0 : -1), page.hasMore];
  }
  return (backward ? pages.reverse() : pages).flat();
}
