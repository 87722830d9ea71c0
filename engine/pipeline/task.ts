import type { IndexData, Limits, Signal } from '../model/index.ts';
import type { BundleStore } from '../store/store.ts';
import type { Task } from '../workers/task.ts';

/** What every task of one pool shares. It is sent to each worker once. */
export interface TaskSetup {
  limits: Limits;
  signals: readonly Signal[];
  /** The articles' quotes. */
  quotes?: IndexData | null;
}

/** Tasks only read the store, and keep no block's bytes while they ask for another. */
export type TaskContext = TaskSetup & { store: BundleStore };

export type StoreTask<Input, Output> = Task<Input, Output, TaskContext>;

export function defineTask<Input, Output>(
  name: string,
  run: StoreTask<Input, Output>['run'],
): StoreTask<Input, Output> {
  return { name, run };
}

export interface WorkerSetup extends TaskSetup {
  storeFile: string;
}
