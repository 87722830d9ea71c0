import { reusedMemory } from '../store/block-memory.ts';
import { BundleStore } from '../store/store.ts';
import { WorkerPool, workersFor } from '../workers/pool.ts';
import type { PipelineOptions } from './options.ts';
import type { TaskContext, TaskSetup, WorkerSetup } from './task.ts';

/** Opening a file costs about as much as reading this much of it. */
export const FILE_COST = 8 * 1024;
/** Enough work to repay sending it to a worker. */
export const BATCH_BYTES = 4 * 2 ** 20;

export function costOfBundle(store: BundleStore): number {
  return store.files().reduce((sum, { size }) => sum + size + FILE_COST, 0);
}

export type TaskPool = WorkerPool<TaskContext>;

type Options = Pick<PipelineOptions, 'workerFile' | 'workers'> & { callerWorks?: boolean };

/** A pool whose threads each have their own connection to the store. */
export function createTaskPool(store: BundleStore, setup: TaskSetup, options: Options): TaskPool {
  // For tasks on this thread beside workers. Like theirs, it uses the memory of blocks again.
  let connection: BundleStore | undefined;
  const pool: TaskPool = new WorkerPool({
    ...options,
    workers: options.workers ?? workersFor(costOfBundle(store)),
    setup: { ...setup, storeFile: store.file } satisfies WorkerSetup,
    context: {
      ...setup,
      get store() {
        if (pool.workers === 0) return store;
        return (connection ??= BundleStore.open(store.file, { readonly: true, memory: reusedMemory() }));
      },
    },
    onClose() {
      connection?.close();
      connection = undefined;
    },
  });
  return pool;
}
