import { ByteReader, LINE_FEED } from '../byte-reader.ts';
import { Damage } from '../damage.ts';
import type { Run } from '../run.ts';
import { type Compression, SIGNATURE_BYTES, sniff } from '../sniff.ts';
import type { SpoolFile, UnbrokenRange } from '../spool.ts';
import { CHECKED, type Decoder, type Restart, type Unchecked } from './codec.ts';
import { knownTextStart, startingAt } from './known-text.ts';

export interface Proof {
  decode: Decoder;
  /** It starts with a file of whole lines, and no part that a program has cut off at a round size. */
  isWholeText: boolean;
  /** Set where no checksum covers the text: how much of it is left out, as it may be copied from what was lost. */
  unknownBytes?: number;
}

interface Verdict {
  proof?: Proof;
  usedUpTo: number;
  /** The input up to there is known to be of no use. */
  isSpent: boolean;
}

/** The failed decoder had used the input up to `position`, and seen none past `furthest`. */
type Fault = Pick<ByteReader, 'position' | 'furthest'>;

function faultIn(error: unknown): Damage {
  if (!(error instanceof Damage) || error.code === 'limit') throw error;
  return error;
}

/** Decodes from places after one fault without giving anything out, to learn whether they are true restarts. */
export class Trials {
  readonly #run: Run;
  readonly #path: string;
  readonly #compression: Compression;
  readonly #spool: SpoolFile;
  readonly #fault: Fault;

  constructor(run: Run, path: string, compression: Compression, spool: SpoolFile, fault: Fault) {
    this.#run = run;
    this.#path = path;
    this.#compression = compression;
    this.#spool = spool;
    this.#fault = fault;
  }

  run({ decode, unchecked }: Restart, rest: UnbrokenRange): Promise<Verdict> {
    return unchecked ? this.#byAgreement(decode, unchecked, rest) : this.#byChecksum(decode, rest);
  }

  async #byChecksum(decode: Decoder, { start, end }: UnbrokenRange): Promise<Verdict> {
    const { reader, chunks } = this.#start(decode, start, end);
    const verdict = (isProven: boolean, isSpent: boolean, isWholeText = false): Verdict => ({
      proof: isProven ? { decode, isWholeText } : undefined,
      usedUpTo: reader.position,
      isSpent,
    });
    let isChecked = false;
    let size = 0;
    let lastByte: number | undefined;
    try {
      for await (const chunk of chunks) {
        await this.#run.giveWay();
        if (chunk === CHECKED) isChecked = true;
        else if (isChecked) return verdict(true, false);
        size += chunk.length;
        lastByte = chunk.at(-1) ?? lastByte;
      }
    } catch (error) {
      const { code } = faultIn(error);
      // Only a stream that is whole, but for its checksum, ends just where the next one starts.
      return verdict(isChecked, code === 'corrupt' && (await this.#whatFollows(reader.position, end)) === 'stream');
    }
    const isWholeText = lastByte === LINE_FEED && size % 256 !== 0 && size % 1000 !== 0;
    return verdict((await this.#whatFollows(reader.position, end)) !== 'archive', true, isWholeText);
  }

  async #byAgreement(decode: Decoder, unchecked: Unchecked, rest: UnbrokenRange): Promise<Verdict> {
    const { isSound, usedUpTo } = await this.#goesOn(decode, unchecked, rest);
    if (!isSound) return { usedUpTo, isSpent: false };
    const [one, other] = [this.#start(decode, rest.start, rest.end), this.#start(unchecked.twin, rest.start, rest.end)];
    const known = await knownTextStart(one.chunks, other.chunks, unchecked.windowBytes);
    if (known === undefined) return { usedUpTo: one.reader.position, isSpent: true };
    const unknownBytes = Math.max(0, known - unchecked.windowBytes);
    return { proof: { decode: startingAt(known, decode), isWholeText: false, unknownBytes }, usedUpTo, isSpent: false };
  }

  /** Whether it decodes for too long to be chance, or to a proper end. */
  async #goesOn(
    decode: Decoder,
    { proofBytes, isMarked }: Unchecked,
    rest: UnbrokenRange,
  ): Promise<{ isSound: boolean; usedUpTo: number }> {
    // A place that the failed decoder passed in good order leads to the same fault, and its text is given already.
    const enough = Math.max(rest.start + proofBytes, this.#fault.furthest + 1);
    const { reader, chunks } = this.#start(decode, rest.start, Math.min(enough, rest.end));
    let isSound: boolean;
    try {
      for await (const _ of chunks);
      isSound = (await this.#whatFollows(reader.position, rest.end)) === 'stream';
    } catch (error) {
      isSound = faultIn(error).code === 'truncated' && (enough <= rest.end || isMarked);
    }
    return { isSound, usedUpTo: reader.furthest };
  }

  #start(decode: Decoder, start: number, end: number): { reader: ByteReader; chunks: AsyncIterable<Buffer> } {
    const [run, path] = [this.#run, this.#path];
    const reader = new ByteReader(this.#spool.read(start, end), start);
    const chunks = decode({ run, path, reader, isTrial: true });
    return { reader, chunks: run.budget.meter(path, chunks, () => reader.position - start) };
  }

  /** A file that an archive holds as it is can look like more of the archive, until its padding or the next entry. */
  async #whatFollows(start: number, end: number): Promise<'stream' | 'archive' | 'junk'> {
    const reader = new ByteReader(this.#spool.read(start, end));
    await reader.skipZeros();
    const next = await reader.peek(SIGNATURE_BYTES);
    if (next.length === 0 || sniff(next)?.type === this.#compression) return 'stream';
    return reader.position > 0 || next.toString('latin1').startsWith('PK') ? 'archive' : 'junk';
  }
}
