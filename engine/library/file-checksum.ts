import { closeSync, openSync, readSync } from 'node:fs';
import { crc32 } from 'node:zlib';

/** Stays in the processor's cache between the read and the sum. */
const CHUNK_BYTES = 2 ** 18;

/** The CRC-32 of a file so far, after each part of it. */
export function* runningChecksum(file: string): Generator<number> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const descriptor = openSync(file, 'r');
  try {
    for (let sum = 0, size; (size = readSync(descriptor, buffer)) > 0;)
      yield (sum = crc32(buffer.subarray(0, size), sum));
  } finally {
    closeSync(descriptor);
  }
}

export const fileChecksum = (file: string): number => [...runningChecksum(file)].at(-1) ?? 0;
