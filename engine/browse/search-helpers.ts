import type { SearchQuery } from '../api/search.ts';
import type { BundleStore } from '../library/bundle/store.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { costOfBundle, TaskPool, workersFor } from '../pipeline/pool.ts';
import { isAsciiLiteral } from './matcher.ts';
import { siftingOf } from './search.ts';
import siftBlocks from './sift-blocks.task.ts';
import type { Sifting } from './sift.ts';

/** A helper starts in about the time that this much takes to search. */
const BYTES_PER_HELPER = 64 * 2 ** 20;

/** Sets the other cores to rule out blocks for a search that will be run to its end. Gives the way to stop them. */
export function startHelpers(
  store: BundleStore,
  query: SearchQuery,
  workerFile: string | null,
  workers = workersFor(costOfBundle(store), BYTES_PER_HELPER) - 1,
): () => Promise<void> {
  if (workerFile === null || workers < 1 || !isAsciiLiteral(query)) return () => Promise.resolve();
  // First, so that they start while the search is planned.
  const pool = new TaskPool(store, { limits: DEFAULT_LIMITS, signals: [] }, { workerFile, workers });
  const help = async (): Promise<unknown> => pool.call(siftBlocks, siftingOf(store, query) as Sifting);
  // Whatever stops a helper, the search itself will meet and report.
  for (let started = 0; started < workers; started++) help().catch(() => {});
  return () => pool.close();
}
