import type { IndexData } from '../articles/match/quote-index.ts';
import type { Limits } from '../limits.ts';
import type { BundleStore } from '../library/bundle/store.ts';
import type { Signal } from '../model/index.ts';

/** What every task of one pool shares. It is sent to each worker once. */
export interface TaskSetup {
  limits: Limits;
  signals: readonly Signal[];
  /** The articles' quotes. */
  quotes?: IndexData | null;
}

/** Tasks only read the store, and keep no block's bytes while they ask for another. */
export type TaskContext = TaskSetup & { store: BundleStore };

/** Work that may run on any thread: the default export of `NAME.task.ts`. It can be stopped wherever it yields. */
export interface Task<Input, Output> {
  name: string;
  run(input: Input, context: TaskContext): Iterable<Output>;
}

export function defineTask<Input, Output>(name: string, run: Task<Input, Output>['run']): Task<Input, Output> {
  return { name, run };
}

/** An input or output whose memory moves to the other thread, uncopied. Shared memory is several times slower to fill. */
export interface Moved {
  movedMemory: ArrayBuffer;
}

export function movedBy(value: unknown): ArrayBuffer[] {
  const memory = (value as Partial<Moved> | null)?.movedMemory;
  return memory ? [memory] : [];
}

export interface WorkerSetup extends TaskSetup {
  storeFile: string;
  /** Non-zero once the pool is closing. Terminating a thread inside SQLite can abort the process, so it is asked to stop. */
  stopping: Int32Array;
}

export type ToWorker = { task: string; input: unknown } | 'close';
export type FromWorker =
  | { type: 'output'; output: unknown }
  | { type: 'done' }
  | { type: 'error'; error: Error; code: string; isUsers: boolean };
