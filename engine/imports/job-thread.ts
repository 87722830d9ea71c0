import { type MessagePort, Worker } from 'node:worker_threads';
import type { Progress } from '../api/imports.ts';
import type { EngineOptions, ServiceContext } from '../context.ts';
import { logUnexpected } from '../error-log.ts';
import { type Ending, type Job, type JobWatch, runJob } from './job.ts';

/** What the thread makes its own context from. */
export type ThreadSettings = Omit<EngineOptions, 'knowledge' | 'importerFile'>;

/** A busy thread reads no message, so it also sees a cancellation in shared memory. */
type ToThread = { job: Job; cancelled: Int32Array } | 'cancel' | 'close';
type FromThread = { progress: Progress } | { ending: Ending };

const REPORT_MS = 50;
/** A thread is kept this long for the next import, and then gives its memory back. */
const IDLE_MS = 30_000;

/** Runs imports on a thread of their own, so that the engine answers during the longest step of any. */
export class JobThread {
  readonly #file: string;
  readonly #settings: ThreadSettings;
  #thread: { worker: Worker; exited: Promise<unknown> } | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(file: string, settings: ThreadSettings) {
    this.#file = file;
    this.#settings = settings;
  }

  /** One at a time. */
  async run(job: Job, { signal, onProgress }: JobWatch): Promise<Ending> {
    clearTimeout(this.#idle);
    const { worker, exited } = (this.#thread ??= this.#start());
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const cancel = (): void => {
      Atomics.store(cancelled, 0, 1);
      worker.postMessage('cancel' satisfies ToThread);
    };
    signal.addEventListener('abort', cancel);
    const ended = new Promise<Ending>((resolve) => {
      worker.on('message', (told: FromThread) => ('ending' in told ? resolve(told.ending) : onProgress(told.progress)));
    });
    worker.postMessage({ job, cancelled } satisfies ToThread);
    const died = exited.then((error) => ({ error: error ?? new Error('The import stopped') }));
    const ending = await Promise.race([ended, died]);
    signal.removeEventListener('abort', cancel);
    worker.removeAllListeners('message');
    this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref();
    return 'status' in ending ? ending : { status: 'failed', error: logUnexpected(ending.error, 'import').message };
  }

  /** Only between imports. */
  async close(): Promise<void> {
    clearTimeout(this.#idle);
    const thread = this.#thread;
    this.#thread = undefined;
    thread?.worker.postMessage('close' satisfies ToThread);
    await thread?.exited;
  }

  /** `exited` gives the error that ended it, if any. */
  #start(): { worker: Worker; exited: Promise<unknown> } {
    const worker = new Worker(this.#file, { workerData: this.#settings });
    let failure: unknown;
    worker.on('error', (error) => (failure = error));
    const exited = new Promise((resolve) => {
      worker.once('exit', () => {
        if (this.#thread?.worker === worker) this.#thread = undefined;
        resolve(failure);
      });
    });
    return { worker, exited };
  }
}

/** The thread's side. It has the library open only while it works, so it never keeps a file from being replaced. */
export function serveJobs(port: MessagePort, context: ServiceContext): void {
  let abort = new AbortController();
  const tell = (told: FromThread): void => port.postMessage(told);

  async function run(job: Job, cancelled: Int32Array): Promise<void> {
    abort = new AbortController();
    let last = { stage: '', time: 0 };
    const onProgress = (progress: Progress): void => {
      if (Atomics.load(cancelled, 0) !== 0) abort.abort();
      const time = performance.now();
      if (progress.stage === last.stage && time - last.time < REPORT_MS) return;
      last = { stage: progress.stage, time };
      tell({ progress });
    };
    const ending = await runJob(context, job, { signal: abort.signal, onProgress });
    await context.close();
    tell({ ending });
  }

  port.on('message', (message: ToThread) => {
    if (message === 'cancel') abort.abort();
    else if (message === 'close') port.close();
    else void run(message.job, message.cancelled);
  });
}
