// Node 20 has no zstd. `fzstd` decodes, but it ignores checksums and expands all that it is given at once.
import { Decompress } from 'fzstd';
import xxhash from 'xxhash-wasm';
import type { ByteReader } from '../byte-reader.ts';
import { badChecksum, corrupt, Damage, truncated } from '../damage.ts';
import type { Codec, Decoding } from './codec.ts';

const FRAME_MAGIC = Buffer.from('28b52ffd', 'hex');
/** Its last four bits are free. */
const SKIPPABLE_MAGIC = 0x184d2a5;
/** What the zstd program accepts unless told otherwise. */
const LARGEST_WINDOW = 128 * 2 ** 20;
const LARGEST_BLOCK = 128 * 1024;
const RUN_BLOCK = 1;

let hashes: ReturnType<typeof xxhash> | undefined;

/** Feeds the library one block at a time, which bounds its output. */
async function* unzstd({ path, reader }: Decoding): AsyncGenerator<Buffer> {
  const cut = (): Error => truncated(path);
  const magic = await reader.read(4, cut);
  if (!magic.equals(FRAME_MAGIC)) {
    if (magic.readUInt32LE() >>> 4 !== SKIPPABLE_MAGIC) throw corrupt(path, 'its zstd header is not valid');
    if (!(await reader.skip((await reader.read(4, cut)).readUInt32LE(0)))) throw cut();
    return;
  }
  const { header, hasChecksum } = await readFrameHeader(path, reader);
  const hash = (await (hashes ??= xxhash())).create64();
  const output: Buffer[] = [];
  const decoder = new Decompress((data) => output.push(Buffer.from(data.buffer, data.byteOffset, data.byteLength)));

  for (let lead = [magic, header], isLast = false; !isLast; lead = []) {
    const blockHeader = await reader.read(3, cut);
    const bits = blockHeader.readUIntLE(0, 3);
    isLast = (bits & 1) === 1;
    if (bits >> 3 > LARGEST_BLOCK) throw corrupt(path, 'a zstd block is too large');
    const block = await reader.read(((bits >> 1) & 3) === RUN_BLOCK ? 1 : bits >> 3, cut);
    try {
      // It wants four bytes in the checksum's place. The real ones may be cut off, which must not lose this block.
      const tail = Buffer.alloc(isLast && hasChecksum ? 4 : 0);
      decoder.push(Buffer.concat([...lead, blockHeader, block, tail]), isLast);
    } catch {
      throw corrupt(path, 'its zstd data is not valid');
    }
    for (const chunk of output.splice(0)) {
      hash.update(chunk);
      yield chunk;
    }
  }
  if (!hasChecksum) return;
  const stated = (await reader.read(4, cut)).readUInt32LE(0);
  if (BigInt(stated) !== BigInt.asUintN(32, hash.digest())) throw badChecksum(path);
}

async function readFrameHeader(path: string, reader: ByteReader): Promise<{ header: Buffer; hasChecksum: boolean }> {
  const flags = (await reader.peek(1))[0] ?? 0;
  const isOneSegment = (flags & 0x20) !== 0;
  const dictionaryBytes = (1 << (flags & 3)) >> 1;
  const sizeBytes = flags >> 6 === 0 ? Number(isOneSegment) : 1 << (flags >> 6);
  const header = await reader.read((isOneSegment ? 1 : 2) + dictionaryBytes + sizeBytes, () => truncated(path));
  const window = isOneSegment
    ? header.subarray(-sizeBytes).reduceRight((sum, byte) => sum * 256 + byte, 0)
    : 2 ** (10 + (header.readUInt8(1) >> 3));
  if (window > LARGEST_WINDOW) {
    throw new Damage('unreadable', path, `${path} needs too much memory to expand; unpack it with zstd -d --long=31.`);
  }
  return { header, hasChecksum: (flags & 4) !== 0 };
}

/** A block needs the text and the tables of those before it, so only a frame can start again. */
export const zstd: Codec = { decode: unzstd, magic: FRAME_MAGIC, leastTrialBytes: 2 ** 18 };
