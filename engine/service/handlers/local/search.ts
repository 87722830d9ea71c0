import { setImmediate } from 'node:timers/promises';
import type { LocalSearchApi, SearchCursor } from '../../../api/index.ts';
import { searchSlice } from '../../../explore/search/search.ts';
import { SearchHelpers } from '../../../explore/search/search-helpers.ts';
import { timeInUtc } from '../../../explore/typed-time/in-bundle.ts';
import { bundleRows, findBundle, summaryOf } from '../../../library/bundles.ts';
import type { OpenBundles } from '../../../library/open-bundles.ts';
import { UserError } from '../../../model/index.ts';
import { toEnd } from '../../../workers/slices.ts';

/** A slice need not wait for anything, and a signal is heard only between turns of the event loop. */
const nextTurn = (signal?: AbortSignal): Promise<void> => setImmediate(undefined, { signal });

export default (bundles: OpenBundles, workerFile: string | null): LocalSearchApi => ({
  chooseBundle({ bundle }) {
    const [row, other] = bundle === undefined ? bundleRows(bundles.library) : [findBundle(bundles.library, bundle)];
    if (!row) throw new UserError('The library is empty: run "bundlescope analyze" on a bundle first.');
    return { id: row.id, collectedAt: summaryOf(row).collectedAt, amongOthers: other !== undefined };
  },
  readLogTime: ({ bundle, text }) => toEnd(timeInUtc(bundles.store(bundle), text)),
  async *searchAll({ bundle, ...request }, { signal }) {
    const store = bundles.store(bundle);
    const helpers = new SearchHelpers(workerFile);
    try {
      let cursor: SearchCursor | undefined;
      do {
        await nextTurn(signal);
        const page = await searchSlice(store, { ...request, cursor }, helpers);
        yield page.files;
        cursor = page.cursor ?? undefined;
      } while (cursor);
    } finally {
      await helpers.stop();
    }
  },
  async countAll({ bundle, ...request }, { signal, onProgress }) {
    const { Count } = await import('../../../explore/search/count/count.ts');
    const count = await Count.of(bundles.store(bundle), request);
    const helpers = new SearchHelpers(workerFile);
    try {
      while (!count.isDone) {
        await nextTurn(signal);
        await count.slice(helpers);
        onProgress?.({ stage: 'scanning', done: 0, total: null, fraction: count.fraction, file: null });
      }
    } finally {
      await helpers.stop();
    }
    return count.counts();
  },
});
