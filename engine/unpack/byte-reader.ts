import { type Chunks, Gap } from './damage.ts';
import { Tail } from './tail.ts';

export const LINE_FEED = 0x0a;
const ZEROS = Buffer.alloc(64 * 1024);

/**
 * Reads a stream of chunks piece by piece, copying only what straddles two of them. When the source fails, the bytes
 * before the failure are delivered first, and every read past them throws it. So it is with a gap, until `passGap`.
 */
export class ByteReader {
  /** Bytes taken so far. */
  position: number;
  private readonly source: AsyncIterator<Buffer | Gap>;
  private held: Buffer[] = [];
  private heldBytes = 0;
  private ended = false;
  private failure: { error: unknown; gap?: Gap } | null = null;
  private turnedAt = 0;
  private tail: Tail | undefined;

  constructor(source: Chunks, position = 0) {
    this.source = source[Symbol.asyncIterator]();
    this.position = position;
  }

  /** The most that `position` has been. */
  get furthest(): number {
    return Math.max(this.turnedAt, this.position);
  }

  /** Whether the source itself failed with this, so that nothing follows. */
  endsIn(error: unknown): boolean {
    return this.failure !== null && this.failure.error === error && !this.failure.gap;
  }

  /** If reading has come to a gap, returns it and goes on after it. */
  passGap(): Gap | undefined {
    const gap = this.heldBytes === 0 ? this.failure?.gap : undefined;
    if (gap) [this.failure, this.ended] = [null, false];
    return gap;
  }

  /** From here on, keeps so many of the latest bytes from the source, for `goBackTo`. */
  remember(size: number): void {
    this.tail = new Tail(size);
    for (const chunk of this.held) this.tail.add(chunk);
  }

  /** Or as far back as it remembers, which it then stops doing. */
  goBackTo(position: number): void {
    const latest = this.tail?.joined().bytes ?? Buffer.alloc(0);
    const end = Math.max(0, latest.length - this.heldBytes);
    this.unread(latest.subarray(Math.max(0, end - (this.position - position)), end));
    this.tail = undefined;
  }

  /** The next `size` bytes, left in place. Fewer before an end or a failure; it throws only if there are none. */
  async peek(size: number): Promise<Buffer> {
    while (this.heldBytes < size && !this.ended) await this.pull();
    if (this.heldBytes === 0 && this.failure) throw this.failure.error;
    const first = this.held[0];
    if (first && (first.length >= size || this.held.length === 1)) return first.subarray(0, size);
    return Buffer.concat(this.held, Math.min(size, this.heldBytes));
  }

  /** Exactly `size` bytes, or it throws `cut`. */
  async read(size: number, cut: () => Error): Promise<Buffer> {
    const bytes = await this.peek(size);
    if (!(await this.skip(size))) throw cut();
    return bytes;
  }

  /** Whatever is at hand, up to `most` bytes; null at the end. */
  async next(most = Infinity): Promise<Buffer | null> {
    while (this.heldBytes === 0 && !this.ended) await this.pull();
    let chunk = this.held.shift();
    if (!chunk) {
      if (this.failure) throw this.failure.error;
      return null;
    }
    if (chunk.length > most) {
      this.held.unshift(chunk.subarray(most));
      chunk = chunk.subarray(0, most);
    }
    this.heldBytes -= chunk.length;
    this.position += chunk.length;
    return chunk;
  }

  unread(chunk: Buffer): void {
    if (chunk.length === 0) return;
    this.turnedAt = this.furthest;
    this.held.unshift(chunk);
    this.heldBytes += chunk.length;
    this.position -= chunk.length;
  }

  /** Returns whether that many bytes were there. */
  async skip(size: number): Promise<boolean> {
    const end = this.position + size;
    while (this.position < end) if (!(await this.next(end - this.position))) return false;
    return true;
  }

  /** Skips up to the first such byte, and it too. */
  async skipPast(byte: number): Promise<void> {
    for (let end = -1; end < 0 && (await this.peek(1)).length > 0;) {
      const [chunk = ZEROS] = this.held;
      end = chunk.indexOf(byte);
      await this.skip(end < 0 ? chunk.length : end + 1);
    }
  }

  /** Skips zero bytes, in whole multiples of `unit`. */
  async skipZeros(unit = 1): Promise<void> {
    const areZeros = async (size: number): Promise<boolean> => (await this.peek(size)).equals(ZEROS.subarray(0, size));
    if (!(await areZeros(unit))) return;
    for (const size of [ZEROS.length, 512, unit]) while (await areZeros(size)) await this.skip(size);
  }

  /** The next `size` bytes as a stream, which throws `cut` if the source ends sooner. */
  async *take(size: number, cut: () => Error): AsyncGenerator<Buffer> {
    const end = this.position + size;
    while (this.position < end) {
      const chunk = await this.next(end - this.position);
      if (!chunk) throw cut();
      yield chunk;
    }
  }

  async *rest(): AsyncGenerator<Buffer> {
    for (let chunk = await this.next(); chunk; chunk = await this.next()) yield chunk;
  }

  async *restWithGaps(): AsyncGenerator<Buffer | Gap> {
    for (;;) {
      try {
        return yield* this.rest();
      } catch (error) {
        const gap = this.passGap();
        if (!gap) throw error;
        yield gap;
      }
    }
  }

  async close(): Promise<void> {
    this.ended = true;
    await this.source.return?.();
  }

  private async pull(): Promise<void> {
    try {
      const step = await this.source.next();
      if (step.done) this.ended = true;
      else if (step.value instanceof Gap) [this.ended, this.failure] = [true, { error: step.value, gap: step.value }];
      else if (step.value.length > 0) {
        this.tail?.add(step.value);
        this.held.push(step.value);
        this.heldBytes += step.value.length;
      }
    } catch (error) {
      this.ended = true;
      this.failure = { error };
    }
  }
}
