import { packToReusedBuffer } from '../store/codec.ts';
import type { Moved } from '../workers/task.ts';
import { defineTask } from './task.ts';

/** Blocks in one piece of memory, each followed by room to grow. */
export interface Slab extends Moved {
  blocks: { start: number; size: number }[];
}

export interface PackedSlab extends Moved {
  blocks: { start: number; size: number; codec: string; checksum: number }[];
}

/** Compresses each block in its place. */
export default defineTask('pack-blocks', function* ({ movedMemory, blocks }: Slab): Generator<PackedSlab> {
  const bytes = Buffer.from(movedMemory);
  const packed = blocks.map(({ start, size }) => {
    const { codec, checksum, data } = packToReusedBuffer(bytes.subarray(start, start + size));
    return { codec, checksum, start, size: data.copy(bytes, start) };
  });
  yield { movedMemory, blocks: packed };
});
