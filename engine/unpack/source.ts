import { createHash } from 'node:crypto';
import type { Run } from './run.ts';

/** How much more of a stream is hashed once a limit has ended the import: a stream may have no end. */
const STREAM_TAIL_BYTES = 256 * 2 ** 20;

/** The bytes of one input file or stream, hashed and counted as they pass. */
export class Source {
  private readonly run: Run;
  private readonly chunks: AsyncIterator<Buffer>;
  private readonly isStream: boolean;
  private readonly hash = createHash('sha256');

  constructor(run: Run, chunks: AsyncIterable<Buffer>, isStream: boolean) {
    this.run = run;
    this.chunks = chunks[Symbol.asyncIterator]();
    this.isStream = isStream;
  }

  /** Leaving this early keeps the source open for `finish`. */
  async *bytes(): AsyncGenerator<Buffer> {
    for (let chunk = await this.next(); chunk; chunk = await this.next()) yield chunk;
  }

  /** Reads what is left and returns the SHA-256. */
  async finish(): Promise<string> {
    const { budget } = this.run;
    let room = Infinity;
    if (this.isStream) room = budget.spent ? STREAM_TAIL_BYTES : budget.limits.expandedBytes + STREAM_TAIL_BYTES;
    try {
      for await (const chunk of this.bytes()) if ((room -= chunk.length) < 0) break;
    } catch (error) {
      this.run.report(error);
    }
    await this.close();
    return this.hash.digest('hex');
  }

  async close(): Promise<void> {
    const closing = this.chunks.return?.();
    // A stream that is waiting for data closes only once some comes.
    if (this.isStream) closing?.catch(() => {});
    else await closing;
  }

  private async next(): Promise<Buffer | null> {
    await this.run.giveWay();
    const reading = this.chunks.next();
    const step = await (this.isStream ? unlessAborted(reading, this.run.options.signal) : reading);
    if (step.done) return null;
    this.hash.update(step.value);
    this.run.countInput(step.value.length);
    return step.value;
  }
}

function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    void promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
