import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { UserError } from '../model/index.ts';
import { type FromWorker, movedBy, type Task, type ToWorker, type WorkerData } from './task.ts';

/** Nearly all that a task allocates dies young, so a larger nursery only adds to the memory. */
const YOUNG_GENERATION_MB = 8;

/** A thread that runs tasks. */
export interface Thread<Context> {
  /** Runs one input of a task to its end. */
  run(task: Task<unknown, unknown, Context>, input: unknown, onOutput: (output: unknown) => void): Promise<void>;
  /** How many inputs are given and not yet done. */
  readonly load: number;
  close(): Promise<unknown>;
}

interface Turn {
  onOutput(output: unknown): void;
  resolve(): void;
  reject(error: unknown): void;
}

export function workerThread<Context>(file: string, workerData: WorkerData): Thread<Context> {
  const worker = new Worker(file, { workerData, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB } });
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  const turns: Turn[] = [];
  let failure: { error: unknown } | undefined;
  const fail = (error: unknown): void => {
    failure ??= { error };
    for (const turn of turns.splice(0)) turn.reject(error);
  };
  worker.on('error', fail).on('message', (message: FromWorker) => {
    try {
      if (message.type === 'output') turns[0]?.onOutput(message.output);
      else if (message.type === 'done') turns.shift()?.resolve();
      else if (message.isUsers) fail(new UserError(message.error.message));
      else
        fail(
          message.code
            ? Object.assign(new Error(message.error.message, { cause: message.error }), { code: message.code })
            : message.error,
        );
    } catch (error) {
      fail(error);
    }
  });
  return {
    run: (task, input, onOutput) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure.error);
        turns.push({ onOutput, resolve, reject });
        worker.postMessage({ task: task.name, input } satisfies ToWorker, movedBy(input));
      }),
    get load() {
      return turns.length;
    },
    close() {
      worker.postMessage('close' satisfies ToWorker);
      return exited;
    },
  };
}

/** The calling thread, which gets its turn back after each output. */
export function inlineThread<Context>(context: Context, isStopped: () => boolean): Thread<Context> {
  return {
    async run(task, input, onOutput) {
      for (const output of task.run(input, context)) {
        if (isStopped()) return;
        onOutput(output);
        await setImmediate();
        // The pool may have closed what the task reads meanwhile.
        if (isStopped()) return;
      }
    },
    load: 0,
    close: () => Promise.resolve(),
  };
}
