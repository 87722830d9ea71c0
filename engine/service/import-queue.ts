import { randomUUID } from 'node:crypto';
import { type EngineContext, perContext } from '../cases/context.ts';
import { type Job, runJob } from '../cases/imports/job.ts';
import type { ImportJob, ImportKind, ImportState } from '../cases/imports/types.ts';
import { sweep } from '../library/sweep.ts';
import { secondsLeft, UserError } from '../model/index.ts';
import type { Progress } from '../pipeline/progress.ts';
import { SideThread } from './side-thread.ts';

interface Queued {
  kind: ImportKind;
  name: string;
  state: ImportState;
  abort: AbortController;
}

const isLive = ({ status }: ImportState): boolean => status === 'queued' || status === 'running';

/** Runs imports one after another, as each uses every core. */
class ImportQueue {
  readonly #context: EngineContext;
  readonly #jobs = new Map<string, Queued>();
  readonly #thread: SideThread | undefined;
  #last: Promise<void> = Promise.resolve();

  constructor(context: EngineContext) {
    this.#context = context;
    const { options } = context;
    if (options.sideThreadFile) this.#thread = new SideThread(options.sideThreadFile, options);
    context.onClose(async () => {
      for (const id of this.#jobs.keys()) this.cancel(id);
      await this.#last;
      await this.#thread?.close();
    });
  }

  add(name: string, work: Job): ImportJob {
    const kind = work.type === 'open-case' ? 'open' : work.type;
    const id = randomUUID();
    const job: Queued = { kind, name, state: { status: 'queued' }, abort: new AbortController() };
    this.#jobs.set(id, job);
    this.#last = this.#last.then(() => this.#run(job, work));
    return { id, kind, name, status: 'queued' };
  }

  list(): ImportJob[] {
    return [...this.#jobs].map(([id, { kind, name, state }]) => ({ id, kind, name, ...state }));
  }

  cancel(id: string): void {
    const job = this.#jobs.get(id);
    job?.abort.abort();
    if (job?.state.status === 'queued') job.state = { status: 'cancelled' };
  }

  dismiss(id: string): void {
    const job = this.#jobs.get(id);
    if (job && isLive(job.state)) throw new UserError(`The import of ${job.name} has not finished: cancel it first.`);
    this.#jobs.delete(id);
  }

  async #run(job: Queued, work: Job): Promise<void> {
    const { signal } = job.abort;
    if (signal.aborted) return;
    const started = performance.now();
    const onProgress = (progress: Progress): void => {
      if (isLive(job.state)) job.state = { status: 'running', progress, secondsLeft: secondsLeft(started, progress) };
    };
    onProgress({ stage: 'storing', done: 0, total: null, fraction: null, file: null });
    const watch = { signal, onProgress };
    const ending = await (this.#thread?.run(work, watch) ?? runJob(this.#context, work, watch));
    if (this.#thread && ending.status === 'done') this.#dropReplacedFiles();
    job.state = ending;
  }

  /** Windows could not remove a bundle's old file while this thread had it open. */
  #dropReplacedFiles(): void {
    try {
      this.#context.closeStaleStores();
    } catch {
      // A damaged library is reported by whatever needs it next.
    }
    sweep(this.#context.library);
  }
}

export const importQueue = perContext((context) => new ImportQueue(context));
