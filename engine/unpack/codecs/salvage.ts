import { setImmediate } from 'node:timers/promises';
import { Tail } from '../tail.ts';
import { DeflateDecoder, STEP_BYTES, WINDOW_BYTES } from './deflate-decoder.ts';

/** Several times the largest block that compressors write. */
const KEPT_INPUT_BYTES = 2 ** 20;
/** Output that zlib gave is decoded again for at least this long, which proves that the right place was found. */
const PROOF_BYTES = 2 * STEP_BYTES;
const BITS_PER_TURN = 2 ** 16;
const FIXED_BLOCK = 1;
/** Wrong places fail within a few bits, unless the data was made to mislead. */
const [LONG_TRY_BITS, MOST_TRIED_BITS] = [2 ** 12, 2 ** 27];

/**
 * When zlib meets bad data it drops the output chunk that it was filling, and it does not tell where its blocks start.
 * This keeps the end of a stream, finds the start of a block in it, and decodes from there up to the bad data.
 */
export class ResumingDecoder {
  readonly input = new Tail(KEPT_INPUT_BYTES);
  readonly output = new Tail(WINDOW_BYTES + PROOF_BYTES);
  private good = { input: 0, output: 0 };

  /** Tells that all input so far was good, and gave this many bytes. */
  mark(outputBytes: number): void {
    this.good = { input: this.input.length, output: outputBytes };
  }

  /** What lies between the output so far and the bad data. */
  async *recover(): AsyncGenerator<Buffer> {
    const decoder = new DeflateDecoder('deflate');
    const [input, output] = [this.input.joined(), this.output.joined()];
    for await (const block of this.blockStarts(decoder, input.bytes.subarray(0, this.good.input - input.start))) {
      decoder.input = input.bytes;
      decoder.startAt(block.bit, Math.min(block.output, WINDOW_BYTES));
      const position = (): number => block.output + decoder.position;
      decoder.skipWhile(() => position() < this.output.length - PROOF_BYTES);
      const known = position() - output.start;
      if (known < 0) continue;
      decoder.correct(output.bytes.subarray(0, known));
      const proof = output.bytes.subarray(known);
      const first = decoder.decodeWhile();
      if (!first.subarray(0, proof.length).equals(proof)) continue;
      yield first.subarray(proof.length);
      while (!decoder.isDone) yield decoder.decodeWhile();
      return;
    }
  }

  /** Places from which the good input decodes to its end, the latest first, each with the output that precedes it. */
  private async *blockStarts(decoder: DeflateDecoder, good: Buffer): AsyncGenerator<{ bit: number; output: number }> {
    if (good.length === this.good.input) return yield { bit: 0, output: 0 };
    for (let bit = (good.length - 2) * 8, tried = 0; bit >= 0 && tried < MOST_TRIED_BITS; bit--) {
      // Lets a cancel arrive.
      if (bit % BITS_PER_TURN === 0) await setImmediate();
      // Any bits read as a block with the fixed code.
      if (((good.readUInt16LE(bit >> 3) >> ((bit & 7) + 1)) & 3) === FIXED_BLOCK) continue;
      decoder.input = good;
      decoder.startAt(bit, WINDOW_BYTES);
      decoder.skipWhile();
      if (decoder.bitOffset - bit > LONG_TRY_BITS) tried += decoder.bitOffset - bit;
      if (decoder.fault === 'cut' && decoder.position >= PROOF_BYTES && decoder.position <= this.good.output)
        yield { bit, output: this.good.output - decoder.position };
    }
  }
}
