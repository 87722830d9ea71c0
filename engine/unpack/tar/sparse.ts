import type { ByteReader } from '../byte-reader.ts';
import type { Run } from '../run.ts';
import { sniff, SNIFF_BYTES } from '../sniff.ts';
import { BLOCK_BYTES, SPARSE_MAP, textAt } from './header.ts';

const ZEROS = Buffer.alloc(2 ** 16);
/** Numbers past these are dropped, and the rest of the file is then taken without its holes. */
const LONGEST_MAP = 2 ** 18;
const NUMBER_BYTES = 12;

/** The offset and then the length of each stretch of data. */
type SparseMap = number[];

/** Octal text, or base 256 when the top bit is set. Six bytes of that are 256 TiB. */
const numberAt = (block: Buffer, at: number): number =>
  block[at] === 0x80 ? block.readUIntBE(at + NUMBER_BYTES - 6, 6) : parseInt(textAt(block, at, NUMBER_BYTES), 8) || 0;

function addNumbers(map: SparseMap, block: Buffer, start: number, count: number): void {
  for (let at = start; at < start + count * NUMBER_BYTES && block[at] && map.length < LONGEST_MAP; at += NUMBER_BYTES)
    map.push(numberAt(block, at));
}

/** GNU's first format has the map in the header, and in blocks after it that the size does not count. */
export async function readOldMap(header: Buffer, reader: ByteReader, cut: () => Error): Promise<SparseMap> {
  const map: SparseMap = [];
  addNumbers(map, header, 386, 8);
  for (let continues = header[482]; continues;) {
    const block = await reader.read(BLOCK_BYTES, cut);
    addNumbers(map, block, 0, 42);
    continues = block[504];
  }
  return map;
}

/** Pax formats 0.0 and 0.1 have the map in fields. In 1.0 it leads the content: a count, and then one number to a line. */
export async function readPaxMap(
  fields: Map<string, string>,
  reader: ByteReader,
  end: number,
  cut: () => Error,
): Promise<SparseMap | undefined> {
  if (!fields.has('GNU.sparse.major')) return fields.get(SPARSE_MAP)?.split(',').map(Number);
  let lines = 1 + 2 * Number(/^\d+(?=\n)/.exec((await reader.peek(BLOCK_BYTES)).toString('latin1'))?.[0]);
  let text = '';
  while (lines > 0 && reader.position + BLOCK_BYTES <= end) {
    const block = await reader.read(BLOCK_BYTES, cut);
    lines -= block.filter((byte) => byte === 0x0a).length;
    if (text.length < LONGEST_MAP * NUMBER_BYTES) text += block.toString('latin1');
  }
  return text.split('\n').slice(1, -1).map(Number);
}

async function* withHoles(map: SparseMap, reader: ByteReader, end: number, cut: () => Error): AsyncGenerator<Buffer> {
  for (let at = 0, position = 0; at + 1 < map.length; at += 2) {
    const [offset = 0, length = 0] = [map[at], map[at + 1]];
    if (!Number.isSafeInteger(offset) || !Number.isSafeInteger(length)) break;
    for (; position < offset; position += ZEROS.length) yield ZEROS.subarray(0, offset - position);
    yield* reader.take(Math.min(length, end - reader.position), cut);
    position = offset + length;
  }
  yield* reader.take(end - reader.position, cut);
}

/** Holes have no text and may stand for terabytes, so they are left out. Only an archive needs its bytes in place. */
export async function* sparseContent(
  run: Run,
  path: string,
  map: SparseMap,
  { reader, end, cut }: { reader: ByteReader; end: number; cut: () => Error },
): AsyncGenerator<Buffer> {
  const start = reader.position;
  const isArchive = map[0] === 0 && end > start && sniff(await reader.peek(Math.min(SNIFF_BYTES, end - start)));
  if (isArchive) yield* run.budget.meter(path, withHoles(map, reader, end, cut), () => end - start);
  else yield* reader.take(end - start, cut);
}
