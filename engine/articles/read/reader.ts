import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Ticket, TicketFile } from '../../convert/tickets/ticket.ts';
import { messageOf } from '../../model/index.ts';
import { answer, type Request } from './answer.ts';
import type { readArticle, Reading } from './formats.ts';

const TIME_LIMIT_MS = 120_000;
const MEMORY_LIMIT_MB = 1024;

/** Reads one file at a time on a thread of its own, so that a file which hangs a library or fills the memory stops no other. */
export class ArticleReader {
  readonly #entry: string | null;
  readonly #timeLimit: number;
  #worker: Worker | undefined;

  /** Without the engine's built worker, beside which its own lies, it reads on this thread. */
  constructor(workerFile: string | null, timeLimit = TIME_LIMIT_MS) {
    this.#entry = workerFile && join(dirname(workerFile), 'article-reader.js');
    this.#timeLimit = timeLimit;
  }

  read(file: Parameters<typeof readArticle>[0], signal?: AbortSignal): Promise<Reading> {
    return this.#ask<Reading>(file, signal);
  }

  readTicket(file: TicketFile, signal?: AbortSignal): Promise<Ticket | { fault: string }> {
    return this.#ask<Ticket>(file, signal);
  }

  async #ask<Answer>(file: Request, signal?: AbortSignal): Promise<Answer | { fault: string }> {
    signal?.throwIfAborted();
    if (this.#entry === null) return (await answer(file)) as Answer;
    this.#worker ??= new Worker(this.#entry, { resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB } }).on(
      'error',
      () => {},
    );
    const stopping = new AbortController();
    const stop = (): void => stopping.abort();
    const timer = setTimeout(stop, this.#timeLimit);
    signal?.addEventListener('abort', stop);
    try {
      this.#worker.postMessage(file);
      return (await once(this.#worker, 'message', { signal: stopping.signal }))[0] as Answer;
    } catch (error) {
      await this.close();
      signal?.throwIfAborted();
      return {
        fault: stopping.signal.aborted ? 'Reading it took too long.' : `It could not be read: ${messageOf(error)}.`,
      };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}
