import { statSync } from 'node:fs';
import { readAt } from './disk.ts';

/** One of the files that hold an archive between them. One that is missing has no path, and reads as zeros. */
export interface Volume {
  diskPath?: string | Buffer;
  size: number;
}

export function volumeAt(diskPath: string | Buffer): Volume {
  return { diskPath, size: statSync(diskPath, { throwIfNoEntry: false })?.size ?? 0 };
}

export const sizeOf = (volumes: Volume[]): number => volumes.reduce((sum, { size }) => sum + size, 0);

/** Up to `length` bytes of the volumes, taken as one file. */
export function readVolumes(volumes: Volume[], position: number, length: number): Buffer {
  const parts: Buffer[] = [];
  let start = 0;
  for (const { diskPath, size } of volumes) {
    const [from, to] = [Math.max(0, position - start), Math.min(size, position + length - start)];
    if (from < to) parts.push(diskPath ? readAt(diskPath, from, to - from) : Buffer.alloc(to - from));
    start += size;
  }
  return Buffer.concat(parts);
}
