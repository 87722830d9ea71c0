import { DEFAULT_LIMITS } from '../../model/index.ts';
import { createTaskPool, type TaskPool } from '../../pipeline/task-pool.ts';
import type { BundleStore } from '../../store/store.ts';
import { workersFor } from '../../workers/pool.ts';
import { type BlockCounts, UNCOUNTED } from './block-counts.ts';
import countBlocks from './count-blocks.task.ts';

/** A helper starts in about the time that this much takes to search. */
const BYTES_PER_HELPER = 64 * 2 ** 20;
/** A search whose next slice is not asked for within this time was abandoned. */
const ABANDONED_MS = 1000;

/** The other cores, which count the blocks of the latest search. */
export class SearchHelpers {
  readonly #workerFile: string | null;
  readonly #bytesEach: number;
  #helped: { all: BlockCounts; pool: TaskPool; timer: NodeJS.Timeout; done: Promise<unknown> } | undefined;
  #stopped: Promise<unknown> = Promise.resolve();

  constructor(workerFile: string | null, bytesEach = BYTES_PER_HELPER) {
    this.#workerFile = workerFile;
    this.#bytesEach = bytesEach;
  }

  /** Each slice of a search calls this. It resolves when the helpers have nothing left to do. */
  help(store: BundleStore, all: BlockCounts): Promise<unknown> {
    if (this.#helped?.all === all) {
      this.#helped.timer.refresh();
      return this.#helped.done;
    }
    void this.stop();
    const bytes = all.blocks.reduce((sum, { size }, at) => sum + (all.counts[at] === UNCOUNTED ? size : 0), 0);
    const workers = Math.max(0, workersFor(bytes, this.#bytesEach) - 1);
    const pool = createTaskPool(
      store,
      { limits: DEFAULT_LIMITS, signals: [] },
      { workerFile: this.#workerFile, workers },
    );
    // Whatever stops a helper, the search itself will meet and report.
    const done = Promise.allSettled(Array.from({ length: pool.workers }, () => pool.call(countBlocks, all)));
    this.#helped = { all, pool, done, timer: setTimeout(() => void this.stop(), ABANDONED_MS).unref() };
    return done;
  }

  async stop(): Promise<void> {
    clearTimeout(this.#helped?.timer);
    this.#stopped = Promise.all([this.#stopped, this.#helped?.pool.close()]);
    this.#helped = undefined;
    await this.#stopped;
  }
}
