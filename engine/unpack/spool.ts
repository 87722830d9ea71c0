import { randomUUID } from 'node:crypto';
import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { removePatiently } from '../system/busy-files.ts';
import { type Chunks, Gap } from './damage.ts';
import { readAt } from './disk.ts';
import type { Run } from './run.ts';

/** Reads start small, as a trial may want only the first few bytes. */
const [FIRST_READ, LARGEST_READ] = [2 ** 14, 2 ** 20];

/** Bytes with no gap among them, and the gap that ends them. */
export interface UnbrokenRange {
  start: number;
  end: number;
  gap?: Gap;
}

/** A private copy, under a random name, of bytes that cannot be read as they pass. */
export class SpoolFile {
  readonly diskPath: string;
  readonly stretches: UnbrokenRange[] = [];
  end: number;
  private readonly run: Run;
  private readonly start: number;
  private failure: { error: unknown } | null = null;

  /** Positions count from `start`, which is that of its first byte. */
  constructor(run: Run, start = 0) {
    this.run = run;
    this.start = this.end = start;
    this.diskPath = join(run.options.spoolDir, `${randomUUID()}.spool`);
  }

  /** Damage to the source is reported, and what came before it is kept. */
  async fill(path: string, chunks: Chunks): Promise<void> {
    const { run } = this;
    await mkdir(run.options.spoolDir, { recursive: true, mode: 0o700 });
    const handle = await open(this.diskPath, 'wx', 0o600);
    try {
      for await (const chunk of chunks) {
        run.checkAbort();
        if (chunk instanceof Gap) {
          this.endStretch(chunk);
          continue;
        }
        await handle.writeFile(chunk);
        this.end += chunk.length;
        if (this.end - this.start > run.budget.limits.expandedBytes) throw run.budget.tooLargeToCopy(path);
      }
    } catch (error) {
      run.report(error);
      this.failure = { error };
    } finally {
      this.endStretch();
      await handle.close();
    }
  }

  bytesAt(position: number, size: number): Buffer {
    return readAt(this.diskPath, position - this.start, size);
  }

  async *read(start: number, end: number): AsyncGenerator<Buffer> {
    for (let at = start, size = FIRST_READ; at < end; at += size, size = Math.min(4 * size, LARGEST_READ)) {
      await this.run.giveWay();
      yield this.bytesAt(at, Math.min(size, end - at));
    }
  }

  /** The same bytes and the same ending as the source had there. */
  async *replayStretch({ start, end, gap }: UnbrokenRange): AsyncGenerator<Buffer | Gap> {
    yield* this.read(start, end);
    if (gap) yield gap;
    else if (this.failure) throw this.failure.error;
  }

  async *replay(): AsyncGenerator<Buffer | Gap> {
    for (const stretch of this.stretches) yield* this.replayStretch(stretch);
  }

  async remove(): Promise<void> {
    removePatiently(this.diskPath);
  }

  private endStretch(gap?: Gap): void {
    this.stretches.push({ start: this.stretches.at(-1)?.end ?? this.start, end: this.end, gap });
  }
}
