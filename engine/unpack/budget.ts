import type { Limits } from '../model/index.ts';
import { Damage } from './damage.ts';

/** Below this size, one compressed stream may grow by any ratio: repetitive logs do. */
const RATIO_FLOOR = 512 * 2 ** 20;
/** Analysis takes time by the line, so a bomb of short lines has to be stopped long before that size. */
const RATIO_FLOOR_LINES = 1_000_000;

function countLines(chunk: Buffer): number {
  let count = 0;
  for (let at = chunk.indexOf(0x0a); at !== -1; at = chunk.indexOf(0x0a, at + 1)) count++;
  return count;
}

/** Counts what one import has cost, and refuses to go past the limits. */
export class Budget {
  /** Set once a limit on the whole bundle is reached. Nothing more is read after that. */
  spent: Damage | null = null;
  inputBytes = 0;
  readonly limits: Limits;
  private entries = 0;
  private deliveredBytes = 0;
  private decodedBytes = 0;
  private linesOverRatio = 0;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  checkDepth(path: string, depth: number): void {
    if (depth > this.limits.nestingDepth) throw this.refusal('nestingDepth', path, 'is nested in too many archives');
  }

  countEntry(path: string, share = 1): void {
    if ((this.entries += share) > this.limits.entries) throw this.exhaust('entries', path, 'has too many entries');
  }

  /** Counts content on its way to the consumer, and returns as much of it as is allowed. */
  admit(chunk: Buffer): Buffer {
    const room = this.limits.expandedBytes - this.deliveredBytes;
    this.deliveredBytes += Math.min(room, chunk.length);
    return chunk.length > room ? chunk.subarray(0, room) : chunk;
  }

  /** Watches a decoder's output, which may never reach a file. `packedBytes` tells how much it has consumed. */
  async *meter<Chunk extends object>(
    path: string,
    chunks: AsyncIterable<Chunk>,
    packedBytes: () => number,
  ): AsyncGenerator<Chunk> {
    const { expandedBytes, expansionRatio } = this.limits;
    const why = 'grows too much when expanded, like a decompression bomb';
    let size = 0;
    for await (const chunk of chunks) {
      if (!Buffer.isBuffer(chunk)) {
        yield chunk;
        continue;
      }
      if (size > expandedBytes) throw this.tooLarge(path);
      if (size > expansionRatio * packedBytes()) {
        this.linesOverRatio += countLines(chunk);
        if (size > RATIO_FLOOR || this.linesOverRatio > RATIO_FLOOR_LINES)
          throw this.refusal('expansionRatio', path, why);
      }
      // Many streams, or nested ones, can each stay below the ratio and still make a bomb together.
      if (this.decodedBytes > Math.max(2 * RATIO_FLOOR, expansionRatio * this.inputBytes)) {
        throw this.exhaust('expansionRatio', path, why);
      }
      size += chunk.length;
      this.decodedBytes += chunk.length;
      yield chunk;
    }
  }

  /** The part that was copied can still be read, so this does not end the bundle. */
  tooLargeToCopy(path: string): Damage {
    return this.refusal('expandedBytes', path, 'is too large');
  }

  tooLarge(path: string): Damage {
    return this.exhaust('expandedBytes', path, 'makes the bundle too large');
  }

  private exhaust(key: keyof Limits, path: string, why: string): Damage {
    this.spent ??= this.refusal(key, path, why, 'the rest of the bundle');
    return this.spent;
  }

  private refusal(key: keyof Limits, path: string, why: string, lost = 'the rest of it'): Damage {
    const limit = `The limit ${key} is ${this.limits[key]}; raise it with --limit ${key}=VALUE.`;
    return new Damage('limit', path, `${path} ${why}, so ${lost} was not read. ${limit}`);
  }
}
