/** Work that may run on any thread: the default export of `NAME.task.ts`. It can be stopped wherever it yields. */
export interface Task<Input, Output, Context> {
  name: string;
  run(input: Input, context: Context): Iterable<Output>;
}

export interface WorkerData<Setup = unknown> {
  setup: Setup;
  /** Non-zero once the pool is closing. Terminating a thread inside SQLite can abort the process, so it is asked to stop. */
  stopping: Int32Array;
}

/** An input or output whose memory moves to the other thread, uncopied. Shared memory is several times slower to fill. */
export interface Moved {
  movedMemory: ArrayBuffer;
}

export function movedBy(value: unknown): ArrayBuffer[] {
  const memory = (value as Partial<Moved> | null)?.movedMemory;
  return memory ? [memory] : [];
}

export type ToWorker = { task: string; input: unknown } | 'close';
export type FromWorker =
  | { type: 'output'; output: unknown }
  | { type: 'done' }
  | { type: 'error'; error: Error; code: string; isUsers: boolean };
