import { createInflateRaw, type InflateRaw, inflateRawSync } from 'node:zlib';
import { corrupt, truncated } from '../damage.ts';
import type { Decoding } from './codec.ts';
import { ResumingDecoder } from './salvage.ts';

const MIB = 2 ** 20;
const SMALL_BYTES = 64 * 1024;
const FIRST_STEP_BYTES = 16 * 1024;
/** Input is given in steps of at most this share of what came before. */
const STEP_SHARE = 1 / 32;
const AHEAD_BYTES = 12 * MIB;

/** Less input than this is inflated sooner than another thread can be asked to, several times over. */
const SHORT_BYTES = MIB / 2;
/** Usual text grows by less. */
const SHORT_RATIO = 40;

/** Undefined unless `packed` starts with a whole, valid stream of a usual ratio. */
function inflateAtOnce(packed: Buffer): { output: Buffer; usedBytes: number } | undefined {
  const options = {
    info: true,
    // Chunks are joined by a copy, and the unused part of each is wasted.
    chunkSize: 64 + 6 * packed.length,
    maxOutputLength: SMALL_BYTES + SHORT_RATIO * packed.length,
  };
  try {
    const { buffer, engine } = inflateRawSync(packed, options) as unknown as { buffer: Buffer; engine: InflateRaw };
    return { output: buffer, usedBytes: engine.bytesWritten };
  } catch {
    return undefined;
  }
}

/** Inflates one raw deflate stream, and leaves the reader at the first byte after it. */
export async function* inflate(decoding: Decoding): AsyncGenerator<Buffer> {
  const { reader, isTrial } = decoding;
  if (isTrial) return yield* inflateAhead(decoding, 4 * SMALL_BYTES);
  const ahead = await reader.peek(SHORT_BYTES);
  const whole = ahead.length < SHORT_BYTES ? inflateAtOnce(ahead) : undefined;
  if (whole) {
    await reader.skip(whole.usedBytes);
    yield whole.output;
    return;
  }
  // The inflating thread waits for this one after each chunk, but large chunks for small files keep the collector busy.
  const isSmall = ahead.length < SMALL_BYTES;
  yield* inflateAhead(decoding, isSmall ? SMALL_BYTES : ahead.length < SHORT_BYTES ? MIB : 4 * MIB);
}

/**
 * Inflates on the thread pool, a bounded amount ahead of the consumer. Node's own gunzip and async iterator both drop
 * output that precedes an error.
 */
async function* inflateAhead({ path, reader, isTrial }: Decoding, chunkSize: number): AsyncGenerator<Buffer> {
  const inflater = createInflateRaw({ chunkSize });
  const queue: Buffer[] = [];
  const resuming = new ResumingDecoder();
  let queuedBytes = 0;
  let sentBytes = 0;
  let isInvalid = false;
  let isClosed = false;
  let isFed = false;
  let failure: { error: unknown } | undefined;
  let wakeConsumer = (): void => {};
  let wakeFeeder = (): void => {};

  const close = (): void => {
    isClosed = true;
    wakeFeeder();
    wakeConsumer();
  };
  inflater.on('data', (chunk: Buffer) => {
    queue.push(chunk);
    queuedBytes += chunk.length;
    sentBytes += chunk.length;
    if (queuedBytes >= AHEAD_BYTES) inflater.pause();
    wakeConsumer();
  });
  inflater.on('end', close);
  inflater.on('error', (error: NodeJS.ErrnoException) => {
    isInvalid = error.code !== 'Z_BUF_ERROR';
    failure ??= { error: isInvalid ? corrupt(path, error.message) : truncated(path) };
    // What it held while paused is no longer sent as an event.
    for (let held: Buffer | null = inflater.read(); held; held = inflater.read()) queue.push(held);
    close();
  });

  async function feed(): Promise<void> {
    for (let fedBytes = 0; !isClosed;) {
      // Small steps also let the reader's position soon show the ratio of a bomb.
      const step = Math.max(FIRST_STEP_BYTES, Math.floor(fedBytes * STEP_SHARE));
      const chunk = await reader.next(step).catch((error: unknown) => void (failure ??= { error }));
      if (isClosed) return;
      if (!chunk) return void inflater.end();
      fedBytes += chunk.length;
      resuming.input.add(chunk);
      await new Promise<void>((resolve) => {
        wakeFeeder = resolve;
        inflater.write(chunk, () => resolve());
      });
      const unused = fedBytes - inflater.bytesWritten;
      if (unused === 0 && !isClosed) resuming.mark(sentBytes + inflater.readableLength);
      if (unused > 0) return reader.unread(chunk.subarray(chunk.length - unused));
    }
  }
  const feeding = feed().finally(() => {
    isFed = true;
    wakeConsumer();
  });

  try {
    while (queue.length > 0 || !isClosed || !isFed) {
      const chunk = queue.shift();
      if (!chunk) {
        await new Promise<void>((resolve) => (wakeConsumer = resolve));
        continue;
      }
      queuedBytes -= chunk.length;
      if (queuedBytes < AHEAD_BYTES) inflater.resume();
      resuming.output.add(chunk);
      yield chunk;
    }
    if (isInvalid && !isTrial) yield* resuming.recover();
    if (failure) throw failure.error;
  } finally {
    close();
    inflater.destroy();
    // The reader has one user at a time.
    await feeding;
  }
}
