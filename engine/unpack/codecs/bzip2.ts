// The library's stream takes gigabytes for a small bomb, so this calls its inner decoder, and its version is pinned.
import library from 'unbzip2-stream/lib/bzip2.js';
import { corrupt, truncated } from '../damage.ts';
import { CHECKED, type Codec, type Decoding, type Restart } from './codec.ts';

/** More than any block takes when compressed. */
const LARGEST_BLOCK = 2.5 * 2 ** 20;
const CHUNK_BYTES = 2 ** 20;
/** The marks that start a block and a stream's end. They have 48 bits, and may lie at any bit. */
const [BLOCK_MARK, END_MARK] = [0x314159265359, 0x177245385090];
const CHECKSUM_BITS = 32;
const LARGEST_HEADER = Buffer.from('BZh9');

function markAt(bytes: Buffer, bit: number): number | undefined {
  const [at, shift] = [bit >> 3, bit & 7];
  if (at + 6 > bytes.length) return undefined;
  return (bytes.readUIntBE(at, 6) % 2 ** (48 - shift)) * 2 ** shift + ((bytes[at + 6] ?? 0) >> (8 - shift));
}

/** Decodes block by block. With `firstBit`, it starts at a block in the middle of a stream. */
async function* bunzip2({ path, reader }: Decoding, firstBit?: number): AsyncGenerator<Buffer> {
  let input: Buffer = firstBit === undefined ? await reader.peek(LARGEST_HEADER.length) : LARGEST_HEADER;
  let bitOffset = 0;
  let ranOut = false;
  const bits = (count: number | null): number => {
    const end = count === null ? Math.ceil(bitOffset / 8) * 8 : bitOffset + count;
    ranOut = end > input.length * 8;
    if (ranOut) throw new RangeError('Out of input');
    let value = 0;
    for (; bitOffset < end; bitOffset++)
      value = (value << 1) | (((input[bitOffset >> 3] ?? 0) >> (~bitOffset & 7)) & 1);
    return value;
  };

  let full: Buffer[] = [];
  let chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let filled = 0;
  const put = (byte: number): void => {
    chunk[filled++] = byte;
    if (filled < CHUNK_BYTES) return;
    full.push(chunk);
    chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    filled = 0;
  };

  async function orDamage<T>(read: () => T): Promise<T> {
    try {
      return read();
    } catch {
      // If the source failed, this throws its failure, which is the true cause.
      if (ranOut && !(await reader.skip(LARGEST_BLOCK))) throw truncated(path);
      throw corrupt(path, 'its bzip2 data is not valid');
    }
  }

  const work = new Int32Array(100_000 * (await orDamage(() => library.header(bits))));
  bitOffset = firstBit ?? bitOffset;
  const nextBlock = (sum: number): number | null => {
    // The checksum of the whole stream covers the blocks that were lost.
    if (firstBit === undefined || markAt(input, bitOffset) !== END_MARK)
      return library.decompress(bits, put, work, work.length, sum);
    bits(48 + CHECKSUM_BITS);
    bits(null);
    return null;
  };
  for (let checksum: number | null = 0; checksum !== null;) {
    const sum: number = checksum;
    input = await reader.peek(LARGEST_BLOCK);
    checksum = await orDamage(() => nextBlock(sum));
    await reader.skip(bitOffset >> 3);
    bitOffset &= 7;
    if (checksum !== null) yield* [...full, Buffer.from(chunk.subarray(0, filled)), CHECKED];
    full = [];
    filled = 0;
  }
}

/** By the second byte of a block's mark, the bit of the first at which it starts, or -1. */
const SHIFTS = new Int8Array(256).fill(-1);
for (let shift = 0; shift < 8; shift++) SHIFTS[Math.floor(BLOCK_MARK / 2 ** (32 + shift)) % 256] = shift;

function restartAt(bytes: Buffer, at: number): Restart | undefined {
  const shift = SHIFTS[bytes[at + 1] ?? 0] ?? -1;
  if (shift < 0 || markAt(bytes, 8 * at + shift) !== BLOCK_MARK) return undefined;
  return { decode: (decoding) => bunzip2(decoding, shift) };
}

export const bzip2: Codec = {
  decode: bunzip2,
  magic: Buffer.from('BZh'),
  restartAt,
  checksBlocks: true,
  leastTrialBytes: 2 ** 20,
};
