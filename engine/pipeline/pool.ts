import { availableParallelism } from 'node:os';
import { reusedMemory } from '../library/bundle/block-memory.ts';
import { BundleStore } from '../library/bundle/store.ts';
import { inlineLane, type Lane, workerLane } from './lanes.ts';
import type { PipelineOptions } from './options.ts';
import type { Task, TaskSetup, WorkerSetup } from './task.ts';

/** Starting a worker costs about as much as scanning this much. */
export const BYTES_PER_WORKER = 16 * 2 ** 20;
const MAX_WORKERS = 8;
/** Asked once, as the answer takes several system calls. */
export const CORES = availableParallelism();
/** Opening a file costs about as much as reading this much of it. */
export const FILE_COST = 8 * 1024;
/** Enough work to repay sending it to a worker. */
export const BATCH_BYTES = 4 * 2 ** 20;

export function costOfBundle(store: BundleStore): number {
  return store.files().reduce((sum, { size }) => sum + size + FILE_COST, 0);
}

/** One for each core, and none for work too small to repay starting them. */
export function workersFor(bytes: number, bytesEach = BYTES_PER_WORKER): number {
  return Math.min(CORES, MAX_WORKERS, Math.floor(bytes / bytesEach));
}

/** The same where the calling thread works too, and so has a core. */
export function helpersFor(bytes: number): number {
  return Math.min(workersFor(bytes), Math.max(1, CORES - 1));
}

interface PoolOptions extends Pick<PipelineOptions, 'workerFile' | 'workers'> {
  /** The calling thread takes its share of each run. One thread fewer has then to start and to compile the tasks. */
  callerWorks?: boolean;
}

/** Spreads tasks over worker threads, each with its own connection to the store. Outputs arrive in no set order. */
export class TaskPool {
  readonly #stopping = new Int32Array(new SharedArrayBuffer(4));
  readonly #inline: Lane;
  readonly #workers: Lane[] = [];
  readonly #startWorker: (() => Lane) | undefined;
  readonly #callerWorks: boolean;
  /** For tasks on this thread beside workers. Like theirs, it uses the memory of blocks again. */
  #connection: BundleStore | undefined;
  #closing: Promise<unknown> | undefined;

  constructor(
    store: BundleStore,
    setup: TaskSetup,
    { workerFile, workers = workersFor(costOfBundle(store)), callerWorks = false }: PoolOptions,
  ) {
    const workerData: WorkerSetup = { ...setup, storeFile: store.file, stopping: this.#stopping };
    const storeOfTasks = (): BundleStore =>
      this.workers === 0
        ? store
        : (this.#connection ??= BundleStore.open(store.file, { readonly: true, memory: reusedMemory() }));
    const context = {
      ...setup,
      get store() {
        return storeOfTasks();
      },
    };
    this.#callerWorks = callerWorks;
    this.#inline = inlineLane(context, () => this.#stopped);
    this.#startWorker = workerFile === null ? undefined : () => workerLane(workerFile, workerData);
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
    task: Task<Input, Output>,
    inputs: Iterable<Input>,
    onOutput: (output: Output, input: Input) => void,
  ): Promise<void> {
    const queue = inputs[Symbol.iterator]();
    const drain = async (lane: Lane): Promise<void> => {
      while (!this.#stopped) {
        const { done, value: input } = queue.next() as IteratorResult<Input, undefined>;
        if (done) return;
        await this.#runOn(lane, task, input, (output) => onOutput(output, input));
      }
    };
    // A worker gets its next input before it needs it, as this thread may be busy when it does.
    await Promise.all([...this.#lanes.toSorted((a, b) => a.load - b.load), ...this.#workers].map(drain));
  }

  /**
   * For work that takes much memory: each series of inputs in turn, on a thread that gives the memory back as it ends.
   * The other workers are ended first, with all that they keep, and started anew afterwards.
   */
  async runAlone<Input, Output>(
    task: Task<Input, Output>,
    series: readonly (readonly Input[])[],
    onOutput: (output: Output, input: Input) => void,
  ): Promise<void> {
    if (series.length === 0) return;
    const others = this.#workers.splice(0);
    await Promise.all(others.map((lane) => lane.close()));
    for (const inputs of series) {
      if (this.#stopped) return;
      // As one of the workers, it ends with the pool if `onOutput` throws.
      this.growTo(Math.min(1, others.length));
      const lane = this.#workers[0] ?? this.#inline;
      for (const input of inputs) await this.#runOn(lane, task, input, (output) => onOutput(output, input));
      await this.#workers.pop()?.close();
    }
    if (!this.#stopped) this.growTo(others.length);
  }

  /** Runs a task for one input, on that one of the first `threads` which has least to do. */
  call<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    onOutput: (output: Output) => void = () => {},
    threads = Infinity,
  ): Promise<void> {
    const lanes = this.#workers.length > 0 ? this.#workers : this.#lanes;
    const lane = lanes.slice(0, threads).reduce((best, other) => (other.load < best.load ? other : best));
    return this.#runOn(lane, task, input, onOutput);
  }

  /** Runs a task for one input on every thread. */
  async callEach<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    onOutput: (output: Output) => void = () => {},
  ): Promise<void> {
    await Promise.all(this.#lanes.map((lane) => this.#runOn(lane, task, input, onOutput)));
  }

  /** Also ends a run that is under way. */
  async close(): Promise<void> {
    Atomics.store(this.#stopping, 0, 1);
    this.#connection?.close();
    this.#connection = undefined;
    await (this.#closing ??= Promise.all(this.#workers.map((lane) => lane.close())));
  }

  #runOn<Input, Output>(
    lane: Lane,
    task: Task<Input, Output>,
    input: Input,
    onOutput: (output: Output) => void,
  ): Promise<void> {
    return lane.run(task, input, (output) => {
      if (!this.#stopped) onOutput(output as Output);
    });
  }

  get #lanes(): Lane[] {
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
