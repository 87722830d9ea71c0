import code from './assembly/lz4.ts?wasm';
import { sharedKernel, SLACK } from './kernel.ts';

const kernelWith = sharedKernel<{
  compress(start: number, end: number, to: number): number;
  expand(at: number, end: number, start: number, full: number): number;
}>(code);

const LENGTH_BYTES = 4;
/** One byte of a length stands for at most this many. */
const BEST_RATIO = 255;
/** All must fit in the 32-bit addresses of WebAssembly. */
const MAX_BYTES = 2 ** 30;

export const mostCompressedBytes = (size: number): number => LENGTH_BYTES + size + Math.ceil(size / BEST_RATIO) + 16;

/** An LZ4 block after its length. The result is a view, valid until the next call of either function. */
export function compressBriefly(bytes: Buffer): Buffer {
  const { routines, start, bytes: memory } = kernelWith(bytes.length + SLACK + mostCompressedBytes(bytes.length));
  const output = start + bytes.length + SLACK;
  bytes.copy(memory, start);
  memory.writeUInt32LE(bytes.length, output);
  return memory.subarray(output, routines.compress(start, start + bytes.length, output + LENGTH_BYTES));
}

/** Null for anything that is not a valid block. The result is a view, valid until the next call of either function. */
export function expandBriefly(block: Uint8Array): Buffer | null {
  if (block.length < LENGTH_BYTES) return null;
  const size = new DataView(block.buffer, block.byteOffset).getUint32(0, true);
  if (size > Math.min(block.length * BEST_RATIO, MAX_BYTES)) return null;
  const { routines, start, bytes: memory } = kernelWith(block.length + SLACK + size);
  const output = start + block.length + SLACK;
  memory.set(block, start);
  const isValid = routines.expand(start + LENGTH_BYTES, start + block.length, output, output + size);
  return isValid ? memory.subarray(output, output + size) : null;
}
