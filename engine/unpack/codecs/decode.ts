import { type ByteReader, LINE_FEED } from '../byte-reader.ts';
import { type Chunks, corrupt, Damage, Gap, TrailingJunk, truncated } from '../damage.ts';
import type { Run } from '../run.ts';
import { type Compression, SIGNATURE_BYTES, sniff } from '../sniff.ts';
import { CHECKED, type Codec } from './codec.ts';
import { gzip } from './gzip.ts';
import { OVERRUN_BYTES, type Resumption, Search } from './search.ts';

const CODECS: Record<Compression, () => Promise<Codec>> = {
  gzip: async () => gzip,
  xz: async () => (await import('./xz.ts')).xz,
  zstd: async () => (await import('./zstd.ts')).zstd,
  bzip2: async () => (await import('./bzip2.ts')).bzip2,
};

export function decode(run: Run, path: string, compression: Compression, reader: ByteReader): Chunks {
  const file = new CompressedFile(run, path, compression, reader);
  return run.budget.meter(path, file.decode(), () => file.position);
}

/** Decodes every stream of a file, and goes on after a fault wherever that can be done. */
class CompressedFile {
  readonly #run: Run;
  readonly #path: string;
  readonly #compression: Compression;
  #reader: ByteReader;
  /** The input before this is dealt with, and is not searched after a fault. */
  #settled = 0;
  /** Output since the last checksum. */
  #uncheckedBytes = 0;
  /** As in logs that were joined with `cat`, but not in those that a program has cut by size. */
  #breaksAtLines = true;

  constructor(run: Run, path: string, compression: Compression, reader: ByteReader) {
    this.#run = run;
    this.#path = path;
    this.#compression = compression;
    this.#reader = reader;
  }

  get position(): number {
    return this.#reader.position;
  }

  async *decode(): AsyncGenerator<Buffer | Gap> {
    const [run, path] = [this.#run, this.#path];
    const codec = await CODECS[this.#compression]();
    let search: Search | undefined;
    this.#reader.remember(2 * OVERRUN_BYTES);
    try {
      for (let decoder = codec.decode; ;) {
        try {
          do {
            this.#settled = this.position + 1;
            yield* this.#watch(decoder({ run, path, reader: this.#reader }));
            decoder = codec.decode;
          } while (await this.#hasNextStream(codec));
          return;
        } catch (error) {
          if (!this.#isFault(error)) throw error;
          search ??= new Search(run, path, this.#compression, codec);
          const found = await search.next(this.#reader, this.#settled);
          if (!found.restart) throw this.#endOf(error, found);
          run.budget.countEntry(path);
          yield this.#gapOf(error, found);
          [this.#reader, decoder, this.#uncheckedBytes] = [found.restart.reader, found.restart.decode, 0];
        }
      }
    } finally {
      await search?.close();
    }
  }

  async *#watch(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let lastByte = LINE_FEED;
    for await (const chunk of chunks) {
      // Most decoders work on this thread.
      await this.#run.giveWay();
      if (chunk === CHECKED) [this.#settled, this.#uncheckedBytes] = [this.position, 0];
      this.#uncheckedBytes += chunk.length;
      lastByte = chunk.at(-1) ?? lastByte;
      yield chunk;
    }
    [this.#settled, this.#uncheckedBytes] = [this.position, 0];
    this.#breaksAtLines &&= lastByte === LINE_FEED;
  }

  /** Every codec allows several streams in one file, and tapes and some tools pad them with zeros. */
  async #hasNextStream({ magic }: Codec): Promise<boolean> {
    await this.#reader.skipZeros();
    const next = await this.#reader.peek(SIGNATURE_BYTES);
    if (next.length === 0) return false;
    if (sniff(next)?.type !== this.#compression) {
      const isCut = next.length < SIGNATURE_BYTES && next[0] === magic[0];
      // If the source failed, this throws its failure, which is the true cause.
      if (isCut && !(await this.#reader.skip(SIGNATURE_BYTES))) throw truncated(this.#path);
      throw new TrailingJunk(this.#path);
    }
    // Empty streams cost time but add no bytes, so the limits on size would never stop them.
    this.#run.budget.countEntry(this.#path);
    return true;
  }

  /** Not a limit, and not the end of what holds this file. */
  #isFault(error: unknown): error is Damage {
    if (!(error instanceof Damage) || this.#reader.endsIn(error)) return false;
    return error.code === 'corrupt' || error.code === 'truncated';
  }

  #sentencesOf(cause: Damage, { gaps }: Resumption): string[] {
    const isInDoubt = cause.code === 'corrupt' && this.#uncheckedBytes > 0;
    return [
      cause.message,
      ...(isInDoubt
        ? [`The last ${this.#uncheckedBytes} bytes that were decoded before the error are not verified.`]
        : []),
      ...gaps.filter((gap) => gap !== cause).map(({ message }) => message),
    ];
  }

  #endOf(fault: Damage, found: Resumption): Damage {
    const { lostBytes, gaps } = found;
    if (gaps.length === 0 && (fault instanceof TrailingJunk || fault.code === 'truncated')) return fault;
    const sentences = this.#sentencesOf(fault, found);
    if (lostBytes > 0) sentences.push(`The ${lostBytes} bytes after that cannot be decoded without what was lost.`);
    return new Damage(fault.code, this.#path, sentences.join(' '));
  }

  #gapOf(fault: Damage, found: Resumption): Gap {
    const { lostBytes, restart } = found;
    let cause = fault;
    if (fault instanceof TrailingJunk) cause = corrupt(this.#path, 'a stream in it has no valid start');
    else if (fault.code === 'truncated' && !(fault instanceof Gap))
      cause = corrupt(this.#path, 'a stream in it has no end');
    const sentences = this.#sentencesOf(cause, found);
    if (lostBytes > 0)
      sentences.push(`The next ${lostBytes} compressed bytes could not be verified, and were left out.`);
    const unknown = restart?.unknownBytes;
    if (unknown)
      sentences.push(
        `The ${unknown} bytes of text that come next are partly copied from lost text, and were left out.`,
      );
    if (unknown !== undefined) sentences.push('The data after it could be decoded, but no checksum covers it.');
    return new Gap(cause.code, this.#path, sentences.join(' '), this.#breaksAtLines && restart?.holdsWholeLines);
  }
}
