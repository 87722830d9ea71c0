import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Batch, Job } from './messages.ts';

/** A thread runs only built code, which is where the tests of this source find it too. */
const ENTRY = new URL(`${import.meta.url.endsWith('.ts') ? '../../../dist' : '..'}/seven-zip.js`, import.meta.url);
/** Starting a thread takes longer than a small archive, and a bundle may hold many. */
const KEPT_MS = 500;

let spare: { worker: Worker; timer: NodeJS.Timeout } | undefined;

function takeWorker(): Worker {
  const worker = spare?.worker ?? new Worker(ENTRY).on('error', () => {});
  clearTimeout(spare?.timer);
  spare = undefined;
  worker.ref();
  return worker;
}

function keepWorker(worker: Worker): void {
  worker.unref();
  spare = { worker, timer: setTimeout(() => void takeWorker().terminate(), KEPT_MS).unref() };
}

/** Leaving this early stops the work. */
export async function* batchesOf(job: Omit<Job, 'unread'>, signal: AbortSignal | undefined): AsyncGenerator<Batch> {
  const worker = takeWorker();
  const unread = new Int32Array(new SharedArrayBuffer(4));
  let isIdle = false;
  try {
    worker.postMessage({ ...job, unread } satisfies Job);
    for await (const [batch] of on(worker, 'message', { signal }) as AsyncIterable<[Batch]>) {
      Atomics.sub(unread, 0, 1);
      Atomics.notify(unread, 0);
      isIdle = batch.isLast;
      yield batch;
      if (isIdle) return;
    }
  } finally {
    if (isIdle && !spare) keepWorker(worker);
    else await worker.terminate();
  }
}
