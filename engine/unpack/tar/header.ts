import { Header as LibraryHeader } from 'tar/header';
import { decodeName } from '../names.ts';

export const BLOCK_BYTES = 512;
const MAGIC_AT = 257;
const POSIX_MAGIC = 'ustar\0';
const GNU_MAGIC = 'ustar  \0';
/** The field of pax format 0.1 for a sparse file's map. The repeated fields of format 0.0 are gathered in it too. */
export const SPARSE_MAP = 'GNU.sparse.map';
const KEPT_FIELDS = ['path', 'linkpath', 'size', 'GNU.sparse.name', 'GNU.sparse.major', SPARSE_MAP];

export interface Header {
  name: string;
  size: number;
  type: string;
  linkTarget: string;
}

/** Null unless the block is a whole header with the right checksum. */
export function parseHeader(block: Buffer): Header | null {
  let header: LibraryHeader;
  try {
    // Without a path, it takes a file for a folder if its long name was cut just after a slash.
    header = new LibraryHeader(block, 0, { path: 'file' });
  } catch {
    return null;
  }
  if (!header.cksumValid && header.cksum !== signedSumOf(block)) return null;
  // Its names are always UTF-8, in which different names in a code page come out the same.
  const name = textAt(block, 0, 100);
  const prefix = hasMagic(block, POSIX_MAGIC) ? textAt(block, 345, 155) : '';
  return {
    name: prefix ? `${prefix}/${name}` : name,
    size: header.size ?? 0,
    type: header.typeKey,
    linkTarget: textAt(block, 157, 100),
  };
}

/** Old programs sum signed bytes, and GNU tar accepts that. The checksum's own field counts as spaces. */
const signedSumOf = (block: Buffer): number =>
  new Int8Array(block.subarray(0, BLOCK_BYTES)).fill(0x20, 148, 156).reduce((sum, byte) => sum + byte);

/** The offset of the first header, or -1. One with no magic is found only at `aligned`, or whole blocks after it. */
export function findHeader(bytes: Buffer, aligned = Infinity): number {
  const isAt = (at: number): boolean => parseHeader(bytes.subarray(at, at + BLOCK_BYTES)) !== null;
  let magic = bytes.indexOf('ustar', MAGIC_AT);
  while (magic >= 0 && !isAt(magic - MAGIC_AT)) magic = bytes.indexOf('ustar', magic + 1);
  const first = magic < 0 ? bytes.length : magic - MAGIC_AT;
  for (let at = aligned; at < first; at += BLOCK_BYTES) if (isAt(at)) return at;
  return magic < 0 ? -1 : first;
}

/** The magic tells a tar whose first header is cut or damaged, and the checksum one from before the magic. */
export function looksLikeTar(head: Buffer): boolean {
  return hasMagic(head, `${POSIX_MAGIC}00`) || hasMagic(head, GNU_MAGIC) || parseHeader(head) !== null;
}

/** Adds the records of a pax header, each `LENGTH KEY=VALUE\n`, to `fields`. Returns false if one is malformed. */
export function readPax(body: Buffer, fields: Map<string, string>): boolean {
  const map: string[] = [];
  for (let start = 0; start < body.length && body[start] !== 0;) {
    const [lead, digits, key] = /^(\d+) ([^=]+)=/.exec(body.toString('latin1', start, start + 512)) ?? [];
    const end = start + Number(digits);
    if (!lead || !key || end <= start + lead.length || end > body.length) return false;
    const value = decodeName(body, start + lead.length, end - 1);
    if (key === 'GNU.sparse.offset' || key === 'GNU.sparse.numbytes') map.push(value);
    // Unknown keys must not pile up.
    else if (value && KEPT_FIELDS.includes(key)) fields.set(key, value);
    start = end;
  }
  if (map.length > 0) fields.set(SPARSE_MAP, map.join());
  return true;
}

export function textAt(bytes: Buffer, start: number, size: number): string {
  let end = start;
  while (end < start + size && bytes[end]) end++;
  return decodeName(bytes, start, end);
}

function hasMagic(block: Buffer, magic: string): boolean {
  return block.toString('latin1', MAGIC_AT, MAGIC_AT + magic.length) === magic;
}
