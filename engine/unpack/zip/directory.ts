import { isUtf8 } from 'node:buffer';
import { statSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { ByteReader } from '../byte-reader.ts';
import { corrupt, truncated } from '../damage.ts';
import { readAt } from '../disk.ts';
import type { Run } from '../run.ts';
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

/** A directory is read in one piece. A larger claim is damage, or more entries than are allowed. */
const LARGEST_DIRECTORY = 256 * 2 ** 20;
/** A comment follows the end record, and so may junk. */
const TAIL_BYTES = 2 ** 20;
const RECORD_MAGIC = 0x02014b50;
const RECORD_BYTES = 46;
const LOCATOR_MAGIC = 0x07064b50;
const LOCATOR_BYTES = 20;
const WIDE_END_BYTES = 56;
const UNICODE_PATH_FIELD = 0x7075;
const FILE_TYPE_BITS = 0o170000;
const SYMLINK = 0o120000;
/** The upper half of code page 437, which a name is in unless it is UTF-8. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

export type Listed = ZipRecord & { offset: number };

/** Only a directory that ends where its end record starts counts: in a cut zip, that of a zip stored inside does not. */
function directoryOf(file: string | Buffer): Buffer | null {
  const fileSize = statSync(file).size;
  const tailStart = Math.max(0, fileSize - TAIL_BYTES);
  const tail = readAt(file, tailStart, fileSize - tailStart);
  for (let at = tail.length - END_BYTES + 1; at > 0 && (at = tail.lastIndexOf(END_MAGIC, at - 1)) >= 0;) {
    let [size, start, end] = [tail.readUInt32LE(at + 12), tail.readUInt32LE(at + 16), tailStart + at];
    if (at >= LOCATOR_BYTES && tail.readUInt32LE(at - LOCATOR_BYTES) === LOCATOR_MAGIC) {
      end = wideAt(tail, at - LOCATOR_BYTES + 8);
      const wide = readAt(file, end, WIDE_END_BYTES);
      [size, start] = [wideAt(wide, 40), wideAt(wide, 48)];
    }
    if (start + size === end && size <= LARGEST_DIRECTORY)
      return size > 0 || end === 0 ? readAt(file, start, size) : null;
  }
  return null;
}

function nameOf(bytes: Buffer, extra: Buffer): string {
  const unicode = extraField(extra, UNICODE_PATH_FIELD);
  // It holds a version, and the checksum of the name that it stands for.
  if (unicode.length > 5 && unicode.readUInt32LE(1) === crc32(bytes)) return unicode.toString('utf8', 5);
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(/[\x80-\xff]/g, (it) => CP437.charAt(it.charCodeAt(0) - 0x80));
}

function* recordsIn(directory: Buffer): Generator<Listed> {
  for (let at = 0; at < directory.length;) {
    if (directory.readUInt32LE(at) !== RECORD_MAGIC) throw new RangeError('Not a record');
    const extraAt = at + RECORD_BYTES + directory.readUInt16LE(at + 28);
    const extra = directory.subarray(extraAt, extraAt + directory.readUInt16LE(at + 30));
    // The numbers that do not fit their fields follow one another in this one.
    let wideOffset = -8;
    const numberAt = (offset: number): number => {
      const value = directory.readUInt32LE(at + offset);
      return isWide(value) ? wideAt(extraField(extra, ZIP64_FIELD), (wideOffset += 8)) : value;
    };
    yield {
      name: nameOf(directory.subarray(at + RECORD_BYTES, extraAt), extra),
      method: directory.readUInt16LE(at + 10),
      isEncrypted: (directory.readUInt16LE(at + 8) & 1) !== 0,
      isSymlink: (directory.readUInt16LE(at + 40) & FILE_TYPE_BITS) === SYMLINK,
      checksum: directory.readUInt32LE(at + 16),
      size: numberAt(24),
      packedSize: numberAt(20),
      offset: numberAt(42),
    };
    at = extraAt + extra.length + directory.readUInt16LE(at + 32);
  }
}

/** The entries in the order of their data, or null if the zip has no directory to be trusted. */
export function readDirectory(run: Run, file: string | Buffer): Listed[] | null {
  const records: Listed[] = [];
  try {
    const directory = directoryOf(file);
    if (!directory) return null;
    for (const record of recordsIn(directory)) if (records.push(record) > run.budget.limits.entries) break;
  } catch {
    return null;
  }
  records.sort((a, b) => a.offset - b.offset);
  return (records[0]?.offset ?? 0) <= LOCAL_MAGIC.length ? records : null;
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
