import { ByteReader } from '../byte-reader.ts';
import type { Gap } from '../damage.ts';
import type { Run } from '../run.ts';
import { type Compression, SIGNATURE_BYTES, sniff } from '../sniff.ts';
import { SpoolFile } from '../spool.ts';
import type { Codec, Restart } from './codec.ts';
import { type Proof, Trials } from './trials.ts';

/** A decoder may take the start of the next stream for more of its own, and fail only this much later. */
export const OVERRUN_BYTES = 2 ** 20;
const WINDOW_BYTES = 2 ** 18;
/** More than it takes to tell any restart by its look. */
const LOOK_BYTES = 2 ** 17 + 64;
/** Trials that fail may cost so many times the input that was searched, after the first few. */
const TRIAL_SHARE = 16;
const FREE_TRIALS = 64;

export interface Resumption {
  /** Undefined if there is none up to the end. */
  restart?: Proof & { reader: ByteReader; holdsWholeLines: boolean };
  /** The input between the fault and the restart, and the gaps in it. */
  lostBytes: number;
  gaps: Gap[];
}

/**
 * Finds where a compressed file can be decoded again after a fault. The rest of the file is copied to disk, since each
 * place is first decoded on trial, and nothing from it is given out unless that ends well.
 */
export class Search {
  readonly #run: Run;
  readonly #path: string;
  readonly #compression: Compression;
  readonly #codec: Codec;
  readonly #atStream: Restart;
  #spool: SpoolFile | undefined;
  /** The index of the stretch that is being read. */
  #current = 0;
  /** No trial starts before these, which keeps the search linear. Failures within streams never hide a stream. */
  readonly #due = { atStream: -Infinity, inStream: -Infinity };
  /** Where no checksum would tell, the inside of a stream that has failed is not tried again. */
  #spentUpTo = 0;

  constructor(run: Run, path: string, compression: Compression, codec: Codec) {
    this.#run = run;
    this.#path = path;
    this.#compression = compression;
    this.#codec = codec;
    this.#atStream = { decode: codec.decode };
  }

  /** `failed` is the file's reader, or the one that this last gave. Nothing before `settled` is looked at. */
  async next(failed: ByteReader, settled: number): Promise<Resumption> {
    const fault = { position: failed.position, furthest: failed.furthest };
    const from = Math.max(settled, fault.position - OVERRUN_BYTES);
    const spool = this.#spool ?? (await this.#copy(failed, from));
    const trials = new Trials(this.#run, this.#path, this.#compression, spool, fault);
    const gaps: Gap[] = [];
    this.#spend(fault.position);
    for (let stretch; (stretch = spool.stretches[this.#current]); this.#current++) {
      const first = gaps.length > 0 ? stretch.start : Math.max(from, stretch.start);
      for (let start = first; start < stretch.end; start += WINDOW_BYTES) {
        await this.#run.giveWay();
        const window = spool.bytesAt(start, Math.min(WINDOW_BYTES + LOOK_BYTES, stretch.end - start));
        for (let place; (place = this.#nextPlace(window, start, place?.at));) {
          const { at, restart } = place;
          const rest = { ...stretch, start: at };
          const { proof, usedUpTo, isSpent } = await trials.run(restart, rest);
          if (proof) {
            const reader = new ByteReader(spool.replayStretch(rest), at);
            const holdsWholeLines = restart === this.#atStream && proof.isWholeText;
            return { restart: { ...proof, reader, holdsWholeLines }, lostBytes: at - fault.position, gaps };
          }
          this.#charge(restart, at, usedUpTo - at);
          if (isSpent) this.#spend(usedUpTo);
        }
      }
      if (stretch.gap) gaps.push(stretch.gap);
    }
    return { lostBytes: spool.end - fault.position, gaps };
  }

  async close(): Promise<void> {
    await this.#spool?.remove();
  }

  async #copy(reader: ByteReader, from: number): Promise<SpoolFile> {
    reader.goBackTo(from);
    this.#spool = new SpoolFile(this.#run, reader.position);
    await this.#spool.fill(this.#path, reader.restWithGaps());
    return this.#spool;
  }

  /** The first after `last` in a window that lies at `start`. */
  #nextPlace(window: Buffer, start: number, last = start - 1): { at: number; restart: Restart } | undefined {
    const { magic, restartAt } = this.#codec;
    const [first, second] = magic;
    const atStream = Math.max(0, this.#due.atStream - start);
    const inStream = Math.max(this.#spentUpTo, this.#due.inStream) - start;
    for (let at = last + 1 - start, end = Math.min(window.length, WINDOW_BYTES); at < end; at++) {
      const mayBeStream = window[at] === first && window[at + 1] === second && at >= atStream;
      if (mayBeStream && sniff(window.subarray(at, at + SIGNATURE_BYTES))?.type === this.#compression)
        return { at: start + at, restart: this.#atStream };
      const restart = at >= inStream && restartAt?.(window, at);
      if (restart) return { at: start + at, restart };
    }
    return undefined;
  }

  #spend(upTo: number): void {
    if (!this.#codec.checksBlocks) this.#spentUpTo = Math.max(this.#spentUpTo, upTo);
  }

  #charge(restart: Restart, at: number, usedBytes: number): void {
    const { leastTrialBytes } = this.#codec;
    const kind = restart === this.#atStream ? 'atStream' : 'inStream';
    const paidUpTo = Math.max(this.#due[kind], at - (FREE_TRIALS * leastTrialBytes) / TRIAL_SHARE);
    this.#due[kind] = paidUpTo + Math.ceil((leastTrialBytes + Math.max(0, usedBytes)) / TRIAL_SHARE);
  }
}
