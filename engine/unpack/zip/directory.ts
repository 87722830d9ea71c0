import { Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { ByteReader } from '../byte-reader.ts';
import { corrupt, truncated } from '../damage.ts';
import type { Run } from '../run.ts';
import { readVolumes, sizeOf, type Volume } from '../volumes.ts';
import { piecesBefore } from './last-piece.ts';
import { type RawName, ZipNames } from './names.ts';
import { LOCAL_HEADER_BYTES, LOCAL_MAGIC, type PackedEntry, type ZipRecord } from './record.ts';

/** The library reads a directory in one piece. A larger claim is damage, or more entries than are allowed. */
const LARGEST_READ = 256 * 2 ** 20;
const FILE_TYPE_BITS = 0o170000;
const SYMLINK = 0o120000;

export type Listed = ZipRecord & { offset: number };

class VolumeReader extends Reader<Volume[]> {
  private readonly volumes: Volume[];

  constructor(volumes: Volume[]) {
    super(volumes);
    this.volumes = volumes;
    this.size = sizeOf(volumes);
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
    if (position < 0 || length > LARGEST_READ) throw new RangeError('Not a plausible read');
    return new Uint8Array(readVolumes(this.volumes, position, length));
  }
}

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

async function listEntries(volumes: Volume[], most: number): Promise<(Omit<Listed, 'name'> & { raw: RawName })[]> {
  // In `.z01` and its like, each offset counts from the start of a piece. `.zip.001` is an ordinary zip, cut up.
  const isSplit = volumes.length > 1 && volumes.slice(-1).some(piecesBefore);
  const pieces = (isSplit ? volumes.map((volume) => [volume]) : [volumes]).map((it) => new VolumeReader(it));
  let total = 0;
  const starts = pieces.map(({ size }) => (total += size) - size);
  const zip = new ZipReader(isSplit ? pieces : new VolumeReader(volumes), { filenameValidation: 'tolerant' });
  const entries = [];
  for await (const entry of zip.getEntriesGenerator()) {
    entries.push({
      raw: {
        bytes: asBuffer(entry.rawFilename),
        isMarkedUtf8: entry.bitFlag?.languageEncodingFlag === true,
        extra: asBuffer(entry.rawExtraField),
        system: entry.versionMadeBy >> 8,
      },
      method: entry.compressionMethod,
      isEncrypted: entry.encrypted,
      isSymlink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMLINK,
      checksum: entry.crc32 ?? 0,
      packedSize: entry.compressedSize,
      size: entry.uncompressedSize,
      offset: (starts[entry.diskNumberStart] ?? 0) + entry.offset,
    });
    if (entries.length > most) break;
  }
  return entries.sort((a, b) => a.offset - b.offset);
}

/** The entries in the order of their data, or null if the zip has no directory to be trusted. */
export async function readDirectory(run: Run, path: string, volumes: Volume[]): Promise<Listed[] | null> {
  if (volumes.some(({ diskPath }) => !diskPath)) return null;
  const entries = await listEntries(volumes, run.budget.limits.entries).catch(() => null);
  // In a zip that is cut, the last directory may be that of a zip stored inside it.
  const first = entries?.[0];
  if (!entries || (first ? first.offset > LOCAL_MAGIC.length : sizeOf(volumes) >= LOCAL_HEADER_BYTES)) return null;
  const names = await new ZipNames(run, path).decode(entries.map(({ raw }) => raw));
  return entries.map((entry, index) => ({ ...entry, name: names[index] ?? '' }));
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
