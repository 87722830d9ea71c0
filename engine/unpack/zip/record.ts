export const LOCAL_MAGIC = Buffer.from('PK\x03\x04', 'latin1');
export const LOCAL_HEADER_BYTES = 30;
export const END_MAGIC = Buffer.from('PK\x05\x06', 'latin1');
export const END_BYTES = 22;
export const ZIP64_FIELD = 1;

/** Whether the true number is in the zip64 field. */
export const isWide = (value: number): boolean => value === 0xffffffff;
export const wideAt = (bytes: Buffer, at: number): number => bytes.readUIntLE(at, 6);

/** The content of one of an entry's extra fields; empty if it has none of that kind. */
export function extraField(extra: Buffer, id: number): Buffer {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2))
    if (extra.readUInt16LE(at) === id) return extra.subarray(at + 4, at + 4 + extra.readUInt16LE(at + 2));
  return extra.subarray(0, 0);
}

/** What is needed to read one entry of a zip. */
export interface ZipRecord {
  name: string;
  method: number;
  isEncrypted: boolean;
  isSymlink: boolean;
  checksum: number;
  packedSize: number;
  size: number;
}

/** An entry, with its bytes as they lie in the zip. */
export interface PackedEntry {
  record: ZipRecord;
  packed: AsyncIterable<Buffer>;
}
