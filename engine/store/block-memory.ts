/** Holds any block of the usual size. */
const PIECE_BYTES = 256 * 1024;

/** Where expanded blocks are kept. */
export interface BlockMemory {
  copyOf(bytes: Buffer): Buffer;
  /** Nobody reads this copy any more. */
  release(copy: Buffer): void;
}

export const FRESH_MEMORY: BlockMemory = {
  copyOf(bytes) {
    const copy = Buffer.allocUnsafe(bytes.length);
    copy.set(bytes);
    return copy;
  },
  release() {},
};

/**
 * For a reader that keeps no block while it asks for another. Left to the collector, the blocks of a long scan
 * would pile up between its full runs.
 */
export function reusedMemory(): BlockMemory {
  const free: ArrayBufferLike[] = [];
  return {
    copyOf(bytes) {
      if (bytes.length > PIECE_BYTES) return FRESH_MEMORY.copyOf(bytes);
      const copy = Buffer.from(free.pop() ?? new ArrayBuffer(PIECE_BYTES), 0, bytes.length);
      copy.set(bytes);
      return copy;
    },
    release(copy) {
      if (copy.length <= PIECE_BYTES) free.push(copy.buffer);
    },
  };
}
