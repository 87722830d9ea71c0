import { Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { open, type FileHandle } from 'node:fs/promises';
import type { ByteReader } from '../byte-reader.ts';
import { corrupt, truncated } from '../damage.ts';
import type { Run } from '../run.ts';
import { LOCAL_HEADER_BYTES, LOCAL_MAGIC, type PackedEntry, type ZipRecord } from './record.ts';

/** The library reads a directory in one piece. A larger claim is damage, or more entries than are allowed. */
const LARGEST_READ = 256 * 2 ** 20;
const FILE_TYPE_BITS = 0o170000;
const SYMLINK = 0o120000;

export type Listed = ZipRecord & { offset: number };

class FileReader extends Reader<FileHandle> {
  private readonly handle: FileHandle;

  constructor(handle: FileHandle, size: number) {
    super(handle);
    this.handle = handle;
    this.size = size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
    if (position < 0 || length > LARGEST_READ) throw new RangeError('Not a plausible read');
    const buffer = new Uint8Array(length);
    const { bytesRead } = await this.handle.read(buffer, 0, length, position);
    return buffer.subarray(0, bytesRead);
  }
}

/** The entries in the order of their data, or null if the zip has no directory to be trusted. */
export async function readDirectory(run: Run, diskPath: string | Buffer): Promise<Listed[] | null> {
  const records: Listed[] = [];
  let handle: FileHandle | undefined;
  try {
    handle = await open(diskPath);
    const file = new FileReader(handle, (await handle.stat()).size);
    for await (const entry of new ZipReader(file, { filenameValidation: 'tolerant' }).getEntriesGenerator()) {
      records.push({
        name: entry.filename,
        method: entry.compressionMethod,
        isEncrypted: entry.encrypted,
        isSymlink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMLINK,
        checksum: entry.crc32 ?? 0,
        packedSize: entry.compressedSize,
        size: entry.uncompressedSize,
        offset: entry.offset,
      });
      if (records.length > run.budget.limits.entries) break;
    }
    records.sort((a, b) => a.offset - b.offset);
    // In a zip that is cut, the last directory may be that of a zip stored inside it.
    const first = records[0];
    return (first ? first.offset <= LOCAL_MAGIC.length : file.size < LOCAL_HEADER_BYTES) ? records : null;
  } catch {
    return null;
  } finally {
    await handle?.close();
  }
}

/** Reads forwards only, so entries that share their data, as in a zip bomb, are never expanded twice. */
export async function* listedEntries(
  run: Run,
  path: string,
  reader: ByteReader,
  records: Listed[],
): AsyncGenerator<PackedEntry> {
  const cut = (): Error => truncated(path);
  for (const record of records) {
    if (record.offset < reader.position) {
      run.report(corrupt(path, 'its entries overlap'));
      continue;
    }
    await reader.skip(record.offset - reader.position);
    const header = await reader.read(LOCAL_HEADER_BYTES, cut);
    if (!header.subarray(0, LOCAL_MAGIC.length).equals(LOCAL_MAGIC)) {
      run.report(corrupt(path, 'the header of an entry is not valid'));
      continue;
    }
    await reader.skip(header.readUInt16LE(26) + header.readUInt16LE(28));
    yield { record, packed: reader.take(record.packedSize, cut) };
  }
}
