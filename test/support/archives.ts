import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, deflateRawSync, gzipSync } from 'node:zlib';

type FileContent = string | Uint8Array;
type Member = FileContent | { symlink: string } | { hardlink: string };
/** Pairs allow a name to repeat. */
type Members = Record<string, Member> | [string, Member][];

const pairsOf = (members: Members) => (Array.isArray(members) ? members : Object.entries(members));
const isContent = (member: Member) => typeof member === 'string' || member instanceof Uint8Array;

/** One tar header and its padded content. */
export function tarEntry(
  name: string,
  content: FileContent = '',
  { type = '0', link = '', magic = 'ustar\x0000' } = {},
) {
  const body = Buffer.from(content);
  const header = Buffer.alloc(512);
  header.write(name, 0, 100);
  header.write('0000644\x000000000\x000000000\x00', 100);
  header.write(`${body.length.toString(8).padStart(11, '0')}\x0000000000000\x00        ${type}`, 124);
  header.write(link, 157, 100);
  header.write(magic, 257);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148);
  return Buffer.concat([header, body, Buffer.alloc(-body.length & 511)]);
}

export function paxEntry(fields: Record<string, string>) {
  const records = Object.entries(fields).map(([key, value]) => {
    const size = Buffer.byteLength(` ${key}=${value}\n`);
    return `${size + String(size + String(size).length).length} ${key}=${value}\n`;
  });
  return tarEntry('PaxHeader', records.join(''), { type: 'x' });
}

export const TAR_END = Buffer.alloc(1024);

export function tar(members: Members): Buffer {
  const entries = pairsOf(members).flatMap(([name, member]) => {
    const link = isContent(member) ? '' : 'symlink' in member ? member.symlink : member.hardlink;
    const entry = isContent(member)
      ? tarEntry(name, member)
      : tarEntry(name, '', { type: 'symlink' in member ? '2' : '1', link });
    const isLong = Buffer.byteLength(name) > 100 || Buffer.byteLength(link) > 100;
    return isLong ? [paxEntry({ path: name, linkpath: link }), entry] : [entry];
  });
  return Buffer.concat([...entries, TAR_END]);
}

export function tgz(members: Members): Buffer {
  return gzipSync(tar(members));
}

/** Little-endian fields, each given as its width in bytes and its value. */
function fields(...pairs: [2 | 4 | 8, number][]) {
  return Buffer.concat(
    pairs.map(([width, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, width);
    }),
  );
}

export interface ZipOptions {
  stored?: boolean;
  /** Sizes follow the data, as when a zip is written to a pipe. */
  streamed?: boolean;
  zip64?: boolean;
  /** Another compression method, by its number. */
  method?: { id: number; compress: (content: Buffer) => Buffer };
  /** Names to mark as encrypted. */
  encrypted?: string[];
  /** A name that is not marked as UTF-8, any extra fields, and the number of the system that wrote it. */
  nameOf?: (path: string) => { name: Buffer; extra?: Buffer; system?: number };
}

export function zip(members: Members, options: ZipOptions = {}): Buffer {
  const { stored, streamed, zip64, encrypted = [] } = options;
  const method =
    options.method ?? (stored ? { id: 0, compress: (bytes: Buffer) => bytes } : { id: 8, compress: deflateRawSync });
  const locals: Buffer[] = [];
  const centrals: Buffer[] = [];
  let offset = 0;
  for (const [path, member] of pairsOf(members)) {
    if (!isContent(member) && 'hardlink' in member) throw new Error('A zip has no hard links.');
    const content = Buffer.from(isContent(member) ? member : member.symlink);
    const packed = method.compress(content);
    const { name, extra: given = Buffer.alloc(0), system = 3 } = options.nameOf?.(path) ?? { name: Buffer.from(path) };
    const flags = (options.nameOf ? 0 : 0x800) | (streamed ? 8 : 0) | (encrypted.includes(path) ? 1 : 0);
    const describe = (crc: number, packedSize: number, size: number) => {
      const extra = zip64 ? fields([2, 1], [2, 16], [8, size], [8, packedSize]) : given;
      const sizes = zip64 ? Buffer.alloc(8, 0xff) : fields([4, packedSize], [4, size]);
      const start = fields([2, 45], [2, flags], [2, method.id], [2, 0], [2, 0x21], [4, crc]);
      return [Buffer.concat([start, sizes, fields([2, name.length], [2, extra.length])]), Buffer.concat([name, extra])];
    };
    const [fixed, variable] = describe(crc32(content), packed.length, content.length);
    const width = zip64 ? 8 : 4;
    const descriptor = fields([4, 0x08074b50], [4, crc32(content)], [width, packed.length], [width, content.length]);
    const local = Buffer.concat([
      fields([4, 0x04034b50]),
      ...(streamed ? [...describe(0, 0, 0), packed, descriptor] : [fixed!, variable!, packed]),
    ]);
    const mode = isContent(member) ? 0o100644 : 0o120777;
    const place = fields([2, 0], [2, 0], [2, 0], [4, mode * 0x10000], [4, offset]);
    centrals.push(Buffer.concat([fields([4, 0x02014b50], [1, 45], [1, system]), fixed!, place, variable!]));
    locals.push(local);
    offset += local.length;
  }
  const directory = Buffer.concat(centrals);
  const count = centrals.length;
  const isWide = zip64 || count >= 0xffff;
  const wideEnd = Buffer.concat([
    fields([4, 0x06064b50], [8, 44], [2, 45], [2, 45], [8, 0], [8, count], [8, count]),
    fields([8, directory.length], [8, offset], [4, 0x07064b50], [4, 0], [8, offset + directory.length], [4, 1]),
  ]);
  const counts = isWide ? Buffer.alloc(12, 0xff) : fields([2, count], [2, count], [4, directory.length], [4, offset]);
  const end = [fields([4, 0x06054b50], [4, 0]), counts, fields([2, 0])];
  return Buffer.concat([...locals, directory, ...(isWide ? [wideEnd] : []), ...end]);
}

/** Writes the files below `folder` and returns it. */
export function writeFolder(folder: string, files: Record<string, FileContent>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** RAR 4 with nothing compressed, since no free program writes the format. */
export function rar(members: Record<string, FileContent> | [string, FileContent][]): Buffer {
  const block = (type: number, flags: number, body: Buffer) => {
    const header = Buffer.concat([fields([1, type], [2, flags], [2, 7 + body.length]), body]);
    return Buffer.concat([fields([2, crc32(header) & 0xffff]), header]);
  };
  const files = pairsOf(members).flatMap(([path, member]) => {
    const [name, content] = [Buffer.from(path), Buffer.from(member as FileContent)];
    const sizes = fields([4, content.length], [4, content.length], [1, 2], [4, crc32(content)], [4, 0x210000]);
    const rest = fields([1, 20], [1, 0x30], [2, name.length], [4, 0x20]);
    return [block(0x74, 0x8000, Buffer.concat([sizes, rest, name])), content];
  });
  const start = [Buffer.from('Rar!\x1a\x07\0'), block(0x73, 0, Buffer.alloc(6))];
  return Buffer.concat([...start, ...files, block(0x7b, 0x4000, Buffer.alloc(0))]);
}
