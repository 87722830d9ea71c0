import { closeSync, openSync, readSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { unreadable } from './damage.ts';

const CHUNK_BYTES = 2 ** 20;
const SMALLEST_READ = 4096;

/** Reads `size` bytes or to the end, keeping one read under way while the chunk before it is used. */
async function* readAhead(handle: FileHandle, size: number): AsyncGenerator<Buffer> {
  const startRead = (position: number): Promise<Buffer> => {
    const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, size - position));
    const reading = handle.read({ buffer, position }).then(({ bytesRead }) => buffer.subarray(0, bytesRead));
    // Its failure is met where it is awaited, which may be much later.
    reading.catch(() => {});
    return reading;
  };
  let ahead: Promise<Buffer> | null = startRead(0);
  for (let position = 0; ahead;) {
    const chunk: Buffer = await ahead;
    if (chunk.length === 0) return;
    position += chunk.length;
    ahead = position < size ? startRead(position) : null;
    yield chunk;
  }
}

/** Reads a file as large as it was when opened. One that states no size, as a pipe does, is read to its end. */
export async function* readFile(file: string | Buffer, flags: number | string = 'r'): AsyncGenerator<Buffer> {
  const handle = await open(file, flags);
  try {
    const stats = await handle.stat();
    if (stats.isFile() && stats.size > 0) return yield* readAhead(handle, stats.size);
    const buffer = Buffer.allocUnsafe(stats.isFile() ? SMALLEST_READ : CHUNK_BYTES);
    for (;;) {
      const { bytesRead } = await handle.read({ buffer });
      if (bytesRead === 0) return;
      yield Buffer.from(buffer.subarray(0, bytesRead));
    }
  } finally {
    await handle.close();
  }
}

/** Up to `size` bytes, on this thread: for a small read, waiting for another thread takes longer than the read. */
export function readAt(file: string | Buffer, position: number, size: number, flags: number | string = 'r'): Buffer {
  const buffer = Buffer.allocUnsafe(size);
  const descriptor = openSync(file, flags);
  try {
    let filled = 0;
    for (let more = size; more > 0 && filled < size; filled += more)
      more = readSync(descriptor, buffer, filled, size - filled, position + filled);
    return buffer.subarray(0, filled);
  } finally {
    closeSync(descriptor);
  }
}

/** The same as `readFile`, for a file that had this size when it was listed. */
export async function* readListedFile(file: Buffer, size: number, flags: number): AsyncGenerator<Buffer> {
  const whole = size < CHUNK_BYTES ? readAt(file, 0, size + 1, flags) : undefined;
  if (!whole || whole.length > size) yield* readFile(file, flags);
  else if (whole.length > 0) yield whole;
}

/** Turns a failure to read the user's file into damage. */
export async function* orUnreadable(path: string, chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  try {
    yield* chunks;
  } catch (error) {
    throw unreadable(path, error);
  }
}
