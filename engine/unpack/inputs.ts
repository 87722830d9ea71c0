import { constants } from 'node:fs';
import { access, realpath, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { messageOf, UserError } from '../model/errors.ts';
import { orUnreadable, readFile } from './disk.ts';
import type { Input } from './entry.ts';
import { listFolder } from './folder.ts';
import type { Listing } from './listing.ts';
import { cleanName, printable } from './names.ts';
import type { Run } from './run.ts';
import { Source } from './source.ts';

export type FolderInput = { type: 'folder'; name: string; size: number; listing: Listing };
/** `size` is null for a stream or a pipe. */
export type FileInput = { type: 'file'; name: string; size: number | null; source: Source; diskPath?: string };

/** Makes sure that an input can be read, without reading any of it. */
export async function checkInput(run: Run, input: Input): Promise<FolderInput | FileInput> {
  if (input.type === 'stream') {
    const source = new Source(run, asBuffers(input.bytes), true);
    return { type: 'file', name: cleanName(input.name), size: null, source };
  }
  const { path } = input;
  const name = cleanName(input.name ?? basename(resolve(path)));
  const refusal = (cause: string): UserError => new UserError(`Cannot read ${printable(path) || '""'}: ${cause}.`);
  try {
    const stats = await stat(path);
    await access(path, constants.R_OK | (stats.isDirectory() ? constants.X_OK : 0));
    if (stats.isDirectory()) {
      const listing = input.listing ?? (await listFolder(run, [await realpath(path), resolve(path)]));
      return { type: 'folder', name, size: listing.bytes, listing };
    }
    if (stats.isSocket()) throw refusal('it is a socket, not a file');
    const source = new Source(run, orUnreadable(name, readFile(path)), !stats.isFile());
    if (!stats.isFile()) return { type: 'file', name, size: null, source };
    return { type: 'file', name, size: stats.size, source, diskPath: path };
  } catch (error) {
    run.checkAbort();
    throw error instanceof UserError ? error : refusal(messageOf(error));
  }
}

async function* asBuffers(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
}
