import { availableParallelism } from 'node:os';
import type { Task } from './task.ts';
import { inlineThread, type Thread, workerThread } from './threads.ts';

/** Starting a worker costs about as much as scanning this much. */
export const BYTES_PER_WORKER = 16 * 2 ** 20;
const MAX_WORKERS = 8;
/** Asked once, as the answer takes several system calls. */
export const CORES = availableParallelism();

/** One for each core, and none for work too small to repay starting them. */
export function workersFor(bytes: number, bytesEach = BYTES_PER_WORKER): number {
  return Math.min(CORES, MAX_WORKERS, Math.floor(bytes / bytesEach));
}

/** The same where the calling thread works too, and so has a core. */
export function helpersFor(bytes: number): number {
  return Math.min(workersFor(bytes), Math.max(1, CORES - 1));
}

export interface PoolOptions<Context> {
  /** The built entry of a worker, which calls `serveTasks`. Without one, all work runs on the calling thread. */
  workerFile: string | null;
  workers: number;
  /** The calling thread takes its share of each run. One thread fewer has then to start and to compile the tasks. */
  callerWorks?: boolean;
  /** Sent to each worker once. */
  setup: unknown;
  /** For tasks on the calling thread. */
  context: Context;
  onClose: () => void;
}

/**
 * Spreads tasks over worker threads. Outputs arrive in no set order. Pools such as Piscina give one result for each input,
 * and end a thread to cancel it, which can abort the process inside SQLite.
 */
export class WorkerPool<Context> {
  readonly #stopping = new Int32Array(new SharedArrayBuffer(4));
  readonly #inline: Thread<Context>;
  readonly #workers: Thread<Context>[] = [];
  readonly #startWorker: (() => Thread<Context>) | undefined;
  readonly #callerWorks: boolean;
  readonly #onClose: () => void;
  #closing: Promise<unknown> | undefined;

  constructor({ workerFile, workers, callerWorks = false, setup, context, onClose }: PoolOptions<Context>) {
    this.#callerWorks = callerWorks;
    this.#onClose = onClose;
    this.#inline = inlineThread(context, () => this.#stopped);
    this.#startWorker =
      workerFile === null ? undefined : () => workerThread(workerFile, { setup, stopping: this.#stopping });
    this.growTo(workers);
  }

  get workers(): number {
    return this.#workers.length;
  }

  growTo(workers: number): void {
    while (this.#startWorker && this.#workers.length < workers) this.#workers.push(this.#startWorker());
  }

  /** Runs a task once for each input. One run at a time; if `onOutput` throws, the run ends and the pool must be closed. */
  async run<Input, Output>(
    task: Task<Input, Output, Context>,
    inputs: Iterable<Input>,
    onOutput: (output: Output, input: Input) => void,
  ): Promise<void> {
    const queue = inputs[Symbol.iterator]();
    const drain = async (thread: Thread<Context>): Promise<void> => {
      while (!this.#stopped) {
        const { done, value: input } = queue.next() as IteratorResult<Input, undefined>;
        if (done) return;
        await this.#runOn(thread, task, input, (output) => onOutput(output, input));
      }
    };
    // A worker gets its next input before it needs it, as this thread may be busy when it does.
    await Promise.all([...this.#threads.toSorted((a, b) => a.load - b.load), ...this.#workers].map(drain));
  }

  /**
   * For work that takes much memory: each series of inputs in turn, on a thread that gives the memory back as it ends.
   * The other workers are ended first, with all that they keep, and started anew afterwards.
   */
  async runAlone<Input, Output>(
    task: Task<Input, Output, Context>,
    series: readonly (readonly Input[])[],
    onOutput: (output: Output, input: Input) => void,
  ): Promise<void> {
    if (series.length === 0) return;
    const others = this.#workers.splice(0);
    await Promise.all(others.map((thread) => thread.close()));
    for (const inputs of series) {
      if (this.#stopped) return;
      // As one of the workers, it ends with the pool if `onOutput` throws.
      this.growTo(Math.min(1, others.length));
      const thread = this.#workers[0] ?? this.#inline;
      for (const input of inputs) await this.#runOn(thread, task, input, (output) => onOutput(output, input));
      await this.#workers.pop()?.close();
    }
    if (!this.#stopped) this.growTo(others.length);
  }

  /** Runs a task for one input, on that one of the first `most` which has least to do. */
  call<Input, Output>(
    task: Task<Input, Output, Context>,
    input: Input,
    onOutput: (output: Output) => void = () => {},
    most = Infinity,
  ): Promise<void> {
    const threads = this.#workers.length > 0 ? this.#workers : this.#threads;
    const thread = threads.slice(0, most).reduce((best, other) => (other.load < best.load ? other : best));
    return this.#runOn(thread, task, input, onOutput);
  }

  /** Runs a task for one input on every thread. */
  async callEach<Input, Output>(
    task: Task<Input, Output, Context>,
    input: Input,
    onOutput: (output: Output) => void = () => {},
  ): Promise<void> {
    await Promise.all(this.#threads.map((thread) => this.#runOn(thread, task, input, onOutput)));
  }

  /** Also ends a run that is under way. */
  async close(): Promise<void> {
    Atomics.store(this.#stopping, 0, 1);
    this.#onClose();
    await (this.#closing ??= Promise.all(this.#workers.map((thread) => thread.close())));
  }

  #runOn<Input, Output>(
    thread: Thread<Context>,
    task: Task<Input, Output, Context>,
    input: Input,
    onOutput: (output: Output) => void,
  ): Promise<void> {
    return thread.run(task, input, (output) => {
      if (!this.#stopped) onOutput(output as Output);
    });
  }

  get #threads(): Thread<Context>[] {
    return this.#workers.length === 0 || this.#callerWorks ? [...this.#workers, this.#inline] : this.#workers;
  }

  get #stopped(): boolean {
    return Atomics.load(this.#stopping, 0) !== 0;
  }
}

/** Groups items into batches of about `bytes`, in order. */
export function* batches<Item>(
  items: Iterable<Item>,
  sizeOf: (item: Item) => number,
  bytes: number,
): Generator<Item[]> {
  let batch: Item[] = [];
  let size = 0;
  for (const item of items) {
    batch.push(item);
    size += sizeOf(item);
    if (size < bytes) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}
