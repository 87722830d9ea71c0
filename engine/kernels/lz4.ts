// Search needs speed without a native module: `lz4js` is four times slower, and `lz4-napi` is native.
import code from './assembly/lz4.ts?wasm';
import { type Kernel, sharedKernel, SLACK } from './kernel.ts';

interface Routines {
  compress(start: number, end: number, to: number): number;
  expand(at: number, end: number, start: number, full: number): number;
  mayHold(start: number, end: number, literal: number, length: number): number;
}

const kernelWith = sharedKernel<Routines>(code);

const LENGTH_BYTES = 4;
/** One byte of a length stands for at most this many. */
const BEST_RATIO = 255;
/** All must fit in the 32-bit addresses of WebAssembly. */
const MAX_BYTES = 2 ** 30;

export const mostCompressedBytes = (size: number): number => LENGTH_BYTES + size + Math.ceil(size / BEST_RATIO) + 16;

/** An LZ4 block after its length. The result is a view, valid until the next call of a function here. */
export function compressToReusedBuffer(bytes: Buffer): Buffer {
  const { routines, start, bytes: memory } = kernelWith(bytes.length + SLACK + mostCompressedBytes(bytes.length));
  const output = start + bytes.length + SLACK;
  bytes.copy(memory, start);
  memory.writeUInt32LE(bytes.length, output);
  return memory.subarray(output, routines.compress(start, start + bytes.length, output + LENGTH_BYTES));
}

function expandInKernel(block: Uint8Array): { kernel: Kernel<Routines>; from: number; to: number } | null {
  if (block.length < LENGTH_BYTES) return null;
  const size = new DataView(block.buffer, block.byteOffset).getUint32(0, true);
  if (size > Math.min(block.length * BEST_RATIO, MAX_BYTES)) return null;
  const kernel = kernelWith(block.length + SLACK + size);
  const { routines, start, bytes } = kernel;
  const from = start + block.length + SLACK;
  bytes.set(block, start);
  return routines.expand(start + LENGTH_BYTES, start + block.length, from, from + size)
    ? { kernel, from, to: from + size }
    : null;
}

/** Null for anything that is not a valid block. The result is a view, valid until the next call of a function here. */
export function expandToReusedBuffer(block: Uint8Array): Buffer | null {
  const expanded = expandInKernel(block);
  return expanded && expanded.kernel.bytes.subarray(expanded.from, expanded.to);
}

/** Looks for an ASCII literal in a block's content without copying that, as assembly/sift.ts tells. Null as above. */
export function blockMayHold(block: Uint8Array, literal: string): boolean | null {
  const expanded = expandInKernel(block);
  if (!expanded) return null;
  const { routines, start, bytes } = expanded.kernel;
  // Only as much of it as the slack allows for is looked for.
  const length = bytes.write(literal, start, SLACK / 2, 'latin1');
  return routines.mayHold(expanded.from, expanded.to, start, length) === 1;
}
