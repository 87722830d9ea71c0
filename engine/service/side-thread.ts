import { type MessagePort, parentPort, Worker, workerData } from 'node:worker_threads';
import type { Call, InputOf, Method, OutputOf, Progress } from '../api/index.ts';
import { type EngineContext, type EngineOptions, perContext } from '../cases/context.ts';
import type { Ending, Job, JobWatch } from '../cases/imports/job.ts';
import { findBundle, summaryOf } from '../library/bundles.ts';
import { messageOf, UserError } from '../model/index.ts';
import { logUnexpected } from '../system/error-log.ts';

/** What the thread makes its own engine from. */
type ThreadSettings = Omit<EngineOptions, 'knowledge' | 'sideThreadFile'>;

/** A busy thread reads no message, so it also sees a cancellation in shared memory. */
type Request = { job: Job; cancelled: Int32Array } | { method: Method; input: unknown };
type ToThread = Request | 'cancel' | 'close';
type Answer = { output: unknown } | { error: string };
type FromThread = { progress: Progress } | Answer;

interface Started {
  worker: Worker;
  /** Gives the error that ended it, if any. */
  exited: Promise<unknown>;
}

const REPORT_MS = 50;
/** A thread is kept this long for the next request, and then gives its memory back. */
const IDLE_MS = 30_000;
/** Work on a smaller bundle is done sooner than a thread starts. */
const LARGE = { objects: 3000, bytes: 50e6 };

/** A second engine on the same library, for work that cannot pause. The first one goes on answering meanwhile. */
export class SideThread {
  readonly #file: string;
  readonly #settings: ThreadSettings;
  #started: Started | undefined;
  #idle: NodeJS.Timeout | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(file: string, { libraryDir, limits, workerFile, sampleDir }: ThreadSettings) {
    this.#file = file;
    this.#settings = { libraryDir, limits, workerFile, sampleDir };
  }

  async run(job: Job, { signal, onProgress }: JobWatch): Promise<Ending> {
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const cancel = (): void => {
      Atomics.store(cancelled, 0, 1);
      this.#started?.worker.postMessage('cancel' satisfies ToThread);
    };
    signal.addEventListener('abort', cancel);
    const answer = await this.#inTurn(() => this.#ask({ job, cancelled }, onProgress));
    signal.removeEventListener('abort', cancel);
    return 'error' in answer ? { status: 'failed', error: answer.error } : (answer.output as Ending);
  }

  async call<M extends Method>(method: M, input: InputOf<M>): Promise<OutputOf<M>> {
    const answer = await this.#inTurn(() => this.#ask({ method, input }));
    if ('error' in answer) throw new UserError(answer.error);
    return answer.output as OutputOf<M>;
  }

  /** After what was asked before. A later request starts it again. */
  close(): Promise<void> {
    return this.#inTurn(async () => {
      clearTimeout(this.#idle);
      this.#started?.worker.postMessage('close' satisfies ToThread);
      await this.#started?.exited;
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }

  async #ask(request: Request, onProgress?: JobWatch['onProgress']): Promise<Answer> {
    clearTimeout(this.#idle);
    const { worker, exited } = (this.#started ??= this.#start());
    const answered = new Promise<Answer>((resolve) => {
      worker.on('message', (told: FromThread) => ('progress' in told ? onProgress?.(told.progress) : resolve(told)));
    });
    worker.postMessage(request satisfies ToThread);
    const answer = await Promise.race([answered, exited.then((failure) => ({ failure }))]);
    worker.removeAllListeners('message');
    this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref();
    if (!('failure' in answer)) return answer;
    return { error: logUnexpected(answer.failure ?? new Error('A thread ended early'), 'side thread').message };
  }

  #start(): Started {
    const worker = new Worker(this.#file, { workerData: this.#settings });
    let failure: unknown;
    worker.on('error', (error) => (failure = error));
    const exited = new Promise((resolve) => {
      worker.once('exit', () => {
        this.#started = undefined;
        resolve(failure);
      });
    });
    return { worker, exited };
  }
}

/** For long answers. Imports have a thread of their own. */
export const answeringThread = perContext((context) => {
  const { options } = context;
  const thread = options.sideThreadFile === undefined ? undefined : new SideThread(options.sideThreadFile, options);
  context.onClose(() => thread?.close());
  return thread;
});

/** That thread, if any of these bundles is large. */
export function threadForLarge(context: EngineContext, ...bundles: string[]): SideThread | undefined {
  const summaries = bundles.map((bundle) => summaryOf(findBundle(context.library, bundle)));
  const isLarge = summaries.some(({ objects, bytes }) => objects >= LARGE.objects || bytes >= LARGE.bytes);
  return isLarge ? answeringThread(context) : undefined;
}

/** The thread's side. */
export function serveRequests(start: (settings: ThreadSettings) => { context: EngineContext; call: Call }): void {
  const port = parentPort as MessagePort;
  const { context, call } = start(workerData as ThreadSettings);
  let abort = new AbortController();
  const tell = (told: FromThread): void => port.postMessage(told);

  async function work(job: Job, cancelled: Int32Array): Promise<Ending> {
    abort = new AbortController();
    let last = { stage: '', time: 0 };
    const onProgress = (progress: Progress): void => {
      if (Atomics.load(cancelled, 0) !== 0) abort.abort();
      const time = performance.now();
      if (progress.stage === last.stage && time - last.time < REPORT_MS) return;
      last = { stage: progress.stage, time };
      tell({ progress });
    };
    if (Atomics.load(cancelled, 0) !== 0) return { status: 'cancelled' };
    const { runJob } = await import('../cases/imports/job.ts');
    const ending = await runJob(context, job, { signal: abort.signal, onProgress });
    // So that it keeps no file from being replaced while it waits.
    await context.close();
    return ending;
  }

  port.on('message', (message: ToThread) => {
    if (message === 'cancel') return abort.abort();
    if (message === 'close') return void context.close().finally(() => port.close());
    const working =
      'job' in message ? work(message.job, message.cancelled) : call(message.method, message.input as never);
    working.then(
      (output) => tell({ output }),
      (error: unknown) => tell({ error: messageOf(error) }),
    );
  });
}
