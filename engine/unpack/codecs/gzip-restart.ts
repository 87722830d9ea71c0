import { truncated } from '../damage.ts';
import type { Decoder, Restart } from './codec.ts';
import { DeflateDecoder } from './deflate-decoder.ts';
import { inflate } from './inflate.ts';

export const TRAILER_BYTES = 8;
/** Deflate copies from no further back than this. */
const WINDOW_BYTES = 2 ** 15;
const LARGEST_STORED = 2 ** 16;
/** Two guesses at the lost text. The fixed code has nine bits for each of these bytes. */
const GUESSES = [0x90, 0xff] as const;
/** Bits in the order of the stream: the starts of blocks that are not the last, and the end of a fixed one. */
const [STORED, FIXED, END] = ['000', '010', '0000000'];
/** The first three bits of a block that has codes of its own and is not the last, as a number. */
const DYNAMIC = 4;

/** A stream that gives a window full of `guess`, and ends after the bits of `lead` for the real block to follow. */
function startOf(guess: number, lead: string, realBits: number): Buffer {
  const window = Buffer.alloc(5 + WINDOW_BYTES, guess);
  window.writeUInt8(0);
  window.writeUInt16LE(WINDOW_BYTES, 1);
  window.writeUInt16LE(0xffff ^ WINDOW_BYTES, 3);
  const bytes = Buffer.alloc((lead.length >> 3) + 1);
  bytes[bytes.length - 1] = realBits;
  for (let bit = 0; bit < lead.length; bit++) if (lead[bit] === '1') bytes[bit >> 3]! |= 1 << (bit & 7);
  return Buffer.concat([window, bytes]);
}

/** zlib starts only at a whole byte, so blocks of ten and nineteen bits fill the way up to `shift`. */
function leadTo(shift: number, guess: number): string {
  let lead = shift % 2 ? FIXED + (0x100 + guess).toString(2) + END : '';
  while (lead.length % 8 !== shift) lead += FIXED + END;
  return lead;
}

/** From a block that starts at that bit of the first byte; with none, from the size of a stored block. */
function guessing(guess: number, shift?: number): Decoder {
  return async function* (decoding) {
    const { path, reader } = decoding;
    const cut = (): Error => truncated(path);
    if (shift === undefined) reader.unread(startOf(guess, STORED, 0));
    else reader.unread(startOf(guess, leadTo(shift, guess), (await reader.read(1, cut)).readUInt8() & (0xff << shift)));
    yield* inflate(decoding);
    await reader.read(TRAILER_BYTES, cut);
  };
}

function restartOf(proofBytes: number, isMarked: boolean, shift?: number): Restart {
  const twin = guessing(GUESSES[1], shift);
  return { decode: guessing(GUESSES[0], shift), unchecked: { twin, windowBytes: WINDOW_BYTES, proofBytes, isMarked } };
}

/** A stored block has its size at a whole byte, and then that inverted. -1 if there is none. */
function storedSizeAt(bytes: Buffer, at: number): number {
  if (at + 4 > bytes.length || (bytes[at]! ^ bytes[at + 2]!) !== 0xff) return -1;
  return (bytes[at + 1]! ^ bytes[at + 3]!) === 0xff ? bytes.readUInt16LE(at) : -1;
}

/** Then a block that seems to start here belongs to a gzip file which this one stores as it is. */
function isAmongStored(bytes: Buffer, from: number): boolean {
  for (let at = from; at < from + LARGEST_STORED; at++) {
    const size = storedSizeAt(bytes, at);
    if (size > 0 && (bytes[at + 4 + size] ?? 2) < 2 && storedSizeAt(bytes, at + 5 + size) > 0) return true;
  }
  return false;
}

const bitsAt = (bytes: Buffer, bit: number): number =>
  (bytes[bit >> 3]! | (bytes[(bit >> 3) + 1]! << 8) | (bytes[(bit >> 3) + 2]! << 16)) >> (bit & 7);

let decoder: DeflateDecoder | undefined;

/** Its codes must be complete, which chance brings about once in several megabytes. */
function startsDynamicBlock(bytes: Buffer, bit: number): boolean {
  const head = bitsAt(bytes, bit);
  if ((head & 7) !== DYNAMIC || ((head >> 3) & 31) > 29 || ((head >> 8) & 31) > 29) return false;
  // The code of the code lengths is tried here first, as that is far quicker.
  let room = 128;
  for (let index = 0; index < 4 + ((head >> 13) & 15) && room >= 0; index++)
    room -= (128 >> (bitsAt(bytes, bit + 17 + 3 * index) & 7)) & 127;
  if (room !== 0) return false;
  decoder ??= new DeflateDecoder('deflate');
  return decoder.startsBlock(bytes, bit);
}

export function restartAt(bytes: Buffer, at: number): Restart | undefined {
  // The quick tests read no further than this.
  if (at + 2 * TRAILER_BYTES > bytes.length) return undefined;
  const size = storedSizeAt(bytes, at);
  // An empty one is a flush point.
  if (size >= 0) return restartOf(size + WINDOW_BYTES, size === 0);
  for (let shift = 0; shift < 8; shift++)
    if (startsDynamicBlock(bytes, 8 * at + shift) && !isAmongStored(bytes, at))
      return restartOf(2 * WINDOW_BYTES, true, shift);
  return undefined;
}
