// zip.js reads nothing of a zip that has lost its directory, not even as a stream.
import type { ByteReader } from '../byte-reader.ts';
import { corrupt, Damage, Gap, truncated } from '../damage.ts';
import { cleanName } from '../names.ts';
import type { Run } from '../run.ts';
import { ZipNames } from './names.ts';
import {
  END_BYTES,
  END_MAGIC,
  extraField,
  isWide,
  LOCAL_HEADER_BYTES,
  LOCAL_MAGIC,
  type PackedEntry,
  wideAt,
  ZIP64_FIELD,
  type ZipRecord,
} from './record.ts';

const DESCRIPTOR_MAGIC = Buffer.from('PK\x07\x08', 'latin1');
const DIRECTORY_MAGIC = Buffer.from('PK\x01\x02', 'latin1');
const FLAGS = { encrypted: 1, sizesFollow: 8, utf8: 0x800 };
const SCAN_BYTES = 64 * 1024;

/** Reads a zip that has lost its directory, by the header before each entry. It always ends in damage. */
export async function* walkedEntries(run: Run, path: string, reader: ByteReader): AsyncGenerator<PackedEntry> {
  let gap: Gap | undefined;
  let hasGaps = false;
  const names = new ZipNames(run, path);
  for (;;) {
    try {
      for await (const entry of entriesUpToDirectory(path, reader, names)) {
        if (gap) run.reportLoss(gap, `Reading continued with ${path}/${cleanName(entry.record.name)}.`);
        gap = undefined;
        yield entry;
      }
      if (hasGaps) return;
      throw corrupt(path, 'its list of entries is not valid');
    } catch (error) {
      // With no entry after a gap, the search runs to the end of a zip that may not be cut at all.
      if (
        gap &&
        error instanceof Damage &&
        error.code === 'truncated' &&
        !(error instanceof Gap) &&
        !reader.endsIn(error)
      )
        return;
      gap = reader.passGap();
      if (error !== gap) throw error;
      run.report(gap);
      hasGaps = true;
    }
  }
}

async function* entriesUpToDirectory(path: string, reader: ByteReader, names: ZipNames): AsyncGenerator<PackedEntry> {
  const cut = (): Error => truncated(path);
  while (!(await reader.peek(DIRECTORY_MAGIC.length)).equals(DIRECTORY_MAGIC)) {
    await drain(upTo(reader, LOCAL_MAGIC, cut));
    const header = await reader.read(LOCAL_HEADER_BYTES, cut);
    const flags = header.readUInt16LE(6);
    const bytes = await reader.read(header.readUInt16LE(26), cut);
    const extra = await reader.read(header.readUInt16LE(28), cut);
    const [name = ''] = await names.decode([{ bytes, isMarkedUtf8: (flags & FLAGS.utf8) !== 0, extra }]);
    const record: ZipRecord = {
      name,
      method: header.readUInt16LE(8),
      isEncrypted: (flags & FLAGS.encrypted) !== 0,
      isSymlink: false,
      checksum: header.readUInt32LE(14),
      packedSize: header.readUInt32LE(18),
      size: header.readUInt32LE(22),
    };
    readWideSizes(extra, record);
    const start = reader.position;
    if (flags & FLAGS.sizesFollow) {
      const state = { isRead: false };
      yield { record, packed: upToDescriptor(reader, record, start, state, cut) };
      await drain(upToDescriptor(reader, record, start, state, cut));
    } else {
      yield { record, packed: reader.take(record.packedSize, cut) };
      if (!(await reader.skip(start + record.packedSize - reader.position))) throw cut();
    }
  }
  await drain(upTo(reader, END_MAGIC, cut));
  await reader.read(END_BYTES, cut);
}

function readWideSizes(extra: Buffer, record: ZipRecord): void {
  const wide = extraField(extra, ZIP64_FIELD);
  if (isWide(record.packedSize) && wide.length >= 16)
    [record.size, record.packedSize] = [wideAt(wide, 0), wideAt(wide, 8)];
}

/** Data of unknown size ends at a descriptor that states the size so far. That descriptor has the checksum. */
async function* upToDescriptor(
  reader: ByteReader,
  record: ZipRecord,
  start: number,
  state: { isRead: boolean },
  cut: () => Error,
): AsyncGenerator<Buffer> {
  while (!state.isRead) {
    yield* upTo(reader, DESCRIPTOR_MAGIC, cut);
    const descriptor = await reader.peek(12);
    if (descriptor.length === 12 && descriptor.readUInt32LE(8) === (reader.position - start) % 2 ** 32) {
      record.checksum = descriptor.readUInt32LE(4);
      state.isRead = true;
      // The rest of it is four bytes, or twelve in zip64.
      const after = (await reader.peek(18)).toString('latin1', 16);
      await reader.skip(after === 'PK' ? 16 : 24);
    } else {
      yield await reader.read(DESCRIPTOR_MAGIC.length, cut);
    }
  }
}

/** The bytes before the next `magic`. */
async function* upTo(reader: ByteReader, magic: Buffer, cut: () => Error): AsyncGenerator<Buffer> {
  for (;;) {
    const window = await reader.peek(SCAN_BYTES);
    const found = window.indexOf(magic);
    if (found >= 0) return yield* reader.take(found, cut);
    // Where the window is short, asking for a full one delivers the rest and then throws.
    yield* reader.take(window.length < SCAN_BYTES ? SCAN_BYTES : SCAN_BYTES - magic.length, cut);
  }
}

async function drain(chunks: AsyncIterator<Buffer>): Promise<void> {
  while (!(await chunks.next()).done);
}
