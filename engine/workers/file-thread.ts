import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { messageOf } from '../model/index.ts';

const TIME_LIMIT_MS = 120_000;
const MEMORY_LIMIT_MB = 1024;

type Read<File, Result> = (file: File) => Promise<Result>;

interface Options<File, Result> {
  /** The engine's built worker. Without one, files are read on the calling thread. */
  workerFile: string | null;
  /** The name of the built file beside it that calls `serveFiles`. */
  entry: string;
  /** What that file does. */
  read: Read<File, Result>;
  timeLimit?: number;
}

/** Reads one file at a time on a thread of its own, so that a file which hangs a library or fills the memory stops no other. */
export class FileThread<File, Result> {
  readonly #options: Options<File, Result>;
  #worker: Worker | undefined;

  constructor(options: Options<File, Result>) {
    this.#options = options;
  }

  async read(file: File, signal?: AbortSignal): Promise<Result | { fault: string }> {
    const { workerFile, entry, read, timeLimit = TIME_LIMIT_MS } = this.#options;
    signal?.throwIfAborted();
    if (workerFile === null) return read(file);
    const resourceLimits = { maxOldGenerationSizeMb: MEMORY_LIMIT_MB };
    this.#worker ??= new Worker(join(dirname(workerFile), entry), { resourceLimits }).on('error', () => {});
    const stopping = new AbortController();
    const stop = (): void => stopping.abort();
    const timer = setTimeout(stop, timeLimit);
    signal?.addEventListener('abort', stop);
    try {
      this.#worker.postMessage(file);
      return (await once(this.#worker, 'message', { signal: stopping.signal }))[0] as Result;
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

/** The thread's side. */
export function serveFiles<File, Result>(read: Read<File, Result>): void {
  parentPort?.on('message', (file: File) => void read(file).then((result) => parentPort?.postMessage(result)));
}
