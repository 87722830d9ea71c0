import { crc32 as zlibCrc32 } from 'node:zlib';
import code from './assembly/crc.ts?wasm';
import { sharedKernel } from './kernel.ts';

const kernelWith = sharedKernel<{ shorten(start: number, end: number): number }>(code);

const WINDOW = 128 * 1024;
/** Below this, zlib alone is quicker. */
const WORTH_SHORTENING = 8 * 1024;
const WORD = 16;
const ZERO_REGISTER = 0xffffffff;

/** What zlib's `crc32` gives, several times faster than Node 20 builds it. */
export function crc32(bytes: Uint8Array, before = 0): number {
  let checksum = before;
  let at = 0;
  while (bytes.length - at >= WORTH_SHORTENING) {
    const { routines, start, bytes: memory } = kernelWith(WINDOW);
    const length = Math.min(WINDOW, bytes.length - at) & -WORD;
    memory.set(bytes.subarray(at, at + length), start);
    memory.writeInt32LE(memory.readInt32LE(start) ^ ~checksum, start);
    checksum = zlibCrc32(memory.subarray(routines.shorten(start, start + length), start + length), ZERO_REGISTER);
    at += length;
  }
  return at === bytes.length ? checksum : zlibCrc32(at === 0 ? bytes : bytes.subarray(at), checksum);
}
