// `tar` reads each header. Its Parser finds no header after lost bytes, and it and its Pax leave out sparse files.
import type { ByteReader } from '../byte-reader.ts';
import { corrupt, type Gap, truncated } from '../damage.ts';
import { type Member, SPECIAL_FILE } from '../member.ts';
import type { Run } from '../run.ts';
import { BLOCK_BYTES, type Header, parseHeader, readPax, textAt } from './header.ts';
import { Resync } from './resync.ts';
import { readOldMap, readPaxMap, sparseContent } from './sparse.ts';

const LARGEST_METADATA = 2 ** 20;
/** Types whose content describes the next entry or the archive: long name, long link, pax, global pax, label. */
const METADATA_TYPES = 'LKxXgV';
/** Links, devices, folders and pipes have no content, whatever size they state. */
const EMPTY_TYPES = '123456';

/** `gap` is one that the reader has just passed. */
export async function* tarMembers(run: Run, path: string, reader: ByteReader, gap?: Gap): AsyncGenerator<Member> {
  const resync = new Resync(run, path, reader);
  try {
    for (;;) {
      try {
        let hasHeader = !gap || (yield* resync.afterGap(gap));
        while (hasHeader) hasHeader = yield* resync.afterEntries(yield* entries(run, path, reader, resync));
        return;
      } catch (error) {
        gap = reader.passGap();
        if (error !== gap) throw error;
      }
    }
  } finally {
    resync.end();
  }
}

/** Ends where no header follows an entry, and returns how much padding lies between the reader and that place. */
async function* entries(run: Run, path: string, reader: ByteReader, resync: Resync): AsyncGenerator<Member, number> {
  const cut = (): Error => truncated(path);
  const fields = new Map<string, string>();
  for (let padding = 0; ;) {
    const block = (await reader.peek(padding + BLOCK_BYTES)).subarray(padding);
    const header = parseHeader(block);
    if (!header) return padding;
    await reader.skip(padding + BLOCK_BYTES);
    const oldMap = header.type === 'S' ? await readOldMap(block, reader, cut) : undefined;

    const isMetadata = METADATA_TYPES.includes(header.type);
    const size = isMetadata ? header.size : contentSize(header, fields);
    const end = reader.position + size;
    padding = (BLOCK_BYTES - (size % BLOCK_BYTES)) % BLOCK_BYTES;
    if (!isMetadata) {
      const map = oldMap ?? (fields.size > 0 ? await readPaxMap(fields, reader, end, cut) : undefined);
      const bytes = map ? sparseContent(run, path, map, { reader, end, cut }) : reader.take(size, cut);
      const member = toMember(header, fields, bytes);
      resync.tell(member.name);
      yield member;
      fields.clear();
    } else if (size > LARGEST_METADATA) {
      run.report(corrupt(path, 'an extended header is too large'));
    } else {
      const body = await reader.read(size, cut);
      if (!readMetadata(header.type, body, fields)) run.report(corrupt(path, 'an extended header is malformed'));
    }
    if (!(await reader.skip(end - reader.position))) throw cut();
  }
}

function contentSize(header: Header, fields: Map<string, string>): number {
  if (EMPTY_TYPES.includes(header.type)) return 0;
  const stated = fields.get('size');
  return stated && /^\d{1,15}$/.test(stated) ? Number(stated) : header.size;
}

function readMetadata(type: string, body: Buffer, fields: Map<string, string>): boolean {
  if (type === 'x' || type === 'X') return readPax(body, fields);
  if (type === 'L') fields.set('path', textAt(body, 0, body.length));
  if (type === 'K') fields.set('linkpath', textAt(body, 0, body.length));
  return true;
}

function toMember(header: Header, fields: Map<string, string>, bytes: AsyncIterable<Buffer>): Member {
  const { type } = header;
  const name = fields.get('GNU.sparse.name') ?? fields.get('path') ?? header.name;
  const target = fields.get('linkpath') ?? header.linkTarget;
  if (type === '1') return { type: 'hardlink', name, target };
  if (type === '2') return { type: 'symlink', name, target };
  if (type === '5' || type === 'D' || (name.endsWith('/') && header.size === 0)) return { type: 'folder', name };
  if (EMPTY_TYPES.includes(type)) return { type: 'skipped', name, reason: SPECIAL_FILE };
  return { type: 'file', name, bytes };
}
