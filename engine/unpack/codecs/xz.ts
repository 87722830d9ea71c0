// `xz-decompress` drops the text before a cut, reads no block after a damaged one, and refuses SHA-256 checks.
import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { LzmaDecoder } from '../../kernels/lzma.ts';
import { badChecksum, corrupt, Damage, truncated } from '../damage.ts';
import { CHECKED, type Codec, type Decoding, type Restart } from './codec.ts';
import { lzma2 } from './lzma2.ts';

const MAGIC = Buffer.from('fd377a585a00', 'hex');
const STREAM_HEADER_BYTES = 12;
const FOOTER_BYTES = 12;
const LONGEST_NUMBER = 9;
/** With one filter, and both sizes at their longest. */
const LONGEST_USUAL_HEADER = 32;
const LZMA2_FILTER = 0x21;
const LARGEST_DICTIONARY = 256 * 2 ** 20;

/** By their numbers in a stream's header. */
const CHECKS = { none: 0, crc32: 1, crc64: 4, sha256: 10 };

const paddingOf = (size: number): number => -size & 3;
const endsInItsCrc = (bytes: Buffer): boolean => crc32(bytes.subarray(0, -4)) === bytes.readUInt32LE(bytes.length - 4);
const unsupported = (path: string): Damage =>
  new Damage('unreadable', path, `${path} uses xz options that are not supported; unpack it with xz -d.`);

/** Undefined unless the block has LZMA2 as its only filter. */
function dictionaryOf(header: Buffer): number | undefined {
  const flags = header[1] ?? 0;
  let at = 2;
  // The block's two sizes, each if its flag is set.
  for (let sizes = (flags >> 7) + ((flags >> 6) & 1); sizes > 0; at++) if ((header[at] ?? 0) < 0x80) sizes--;
  if (flags & 0x3f || header[at] !== LZMA2_FILTER || header[at + 1] !== 1) return undefined;
  const size = header[at + 2] ?? 0;
  return (2 + (size & 1)) * 2 ** (11 + (size >> 1));
}

/** Decodes one block, and returns which of `checks` it ends in. */
async function* block(decoding: Decoding, checks: number[]): AsyncGenerator<Buffer, number> {
  const { path, reader } = decoding;
  const cut = (): Error => truncated(path);
  const start = reader.position;
  const header = await reader.read(4 * ((await reader.peek(1))[0] ?? 0) + 4, cut);
  if (!endsInItsCrc(header)) throw corrupt(path, 'the header of an xz block is not valid');
  const dictionaryBytes = dictionaryOf(header) ?? Infinity;
  if (dictionaryBytes > LARGEST_DICTIONARY) throw unsupported(path);

  const decoder = LzmaDecoder.open(dictionaryBytes);
  const hash = checks.includes(CHECKS.sha256) ? createHash('sha256') : undefined;
  const sums = Buffer.alloc(12);
  try {
    for await (const chunk of lzma2(decoding, decoder)) {
      if (checks.includes(CHECKS.crc32)) sums.writeUInt32LE(crc32(chunk, sums.readUInt32LE()));
      hash?.update(chunk);
      yield chunk;
    }
    sums.writeBigUInt64LE(decoder.crc64, 4);
  } finally {
    decoder.close();
  }
  await reader.read(paddingOf(reader.position - start), cut);
  const wanted = {
    [CHECKS.crc32]: sums.subarray(0, 4),
    [CHECKS.crc64]: sums.subarray(4),
    [CHECKS.sha256]: hash?.digest(),
  };
  for (const check of checks) {
    const sum = wanted[check] ?? Buffer.alloc(0);
    const stated = await reader.peek(sum.length);
    if (!sum.subarray(0, stated.length).equals(stated)) continue;
    await reader.read(sum.length, cut);
    return check;
  }
  throw badChecksum(path);
}

/** It tells nothing new, as each block has been checked. */
async function skipIndex({ path, reader }: Decoding): Promise<void> {
  const cut = (): Error => truncated(path);
  const invalid = (): Error => corrupt(path, 'its xz index is not valid');
  const start = reader.position;
  let sum = 0;
  async function readNumber(): Promise<number> {
    const ahead = await reader.peek(LONGEST_NUMBER);
    const bytes = await reader.read(ahead.findIndex((byte) => byte < 0x80) + 1 || LONGEST_NUMBER, cut);
    sum = crc32(bytes, sum);
    return bytes.reduceRight((value, byte) => value * 128 + (byte & 0x7f), 0);
  }
  await readNumber();
  for (let blocks = await readNumber(); blocks > 0; blocks--) {
    // No block is empty when packed, so zeros end this at once.
    if ((await readNumber()) === 0) throw invalid();
    await readNumber();
  }
  sum = crc32(await reader.read(paddingOf(reader.position - start), cut), sum);
  const end = await reader.read(4 + FOOTER_BYTES, cut);
  if (end.readUInt32LE() !== sum || !end.toString('latin1').endsWith('YZ')) throw invalid();
}

/** The blocks from here on, which all end in the same one of `checks`. */
async function* blocks(decoding: Decoding, checks: number[]): AsyncGenerator<Buffer> {
  const { run, path, reader } = decoding;
  // The index starts with a zero.
  while ((await reader.peek(1))[0]) {
    const start = reader.position;
    checks = [yield* block(decoding, checks)];
    // Empty blocks cost time but add no bytes, so the limits on size would never stop them.
    if (reader.position - start < 4 * LONGEST_USUAL_HEADER) run.budget.countEntry(path);
    yield CHECKED;
  }
  await skipIndex(decoding);
}

async function* unxz(decoding: Decoding): AsyncGenerator<Buffer> {
  const { path, reader } = decoding;
  const flags = (await reader.read(STREAM_HEADER_BYTES, () => truncated(path))).subarray(MAGIC.length);
  if (!endsInItsCrc(flags)) throw corrupt(path, 'its xz header is not valid');
  if (!Object.values(CHECKS).includes(flags.readUInt16BE())) throw unsupported(path);
  yield* blocks(decoding, [flags.readUInt16BE()]);
}

/** The stream's header, which names the check, may be what was lost. */
const AT_BLOCK: Restart = { decode: (decoding) => blocks(decoding, [CHECKS.crc64, CHECKS.crc32, CHECKS.sha256]) };

function restartAt(bytes: Buffer, at: number): Restart | undefined {
  const size = 4 * (bytes[at] ?? 0) + 4;
  if (size < 12 || size > LONGEST_USUAL_HEADER || (bytes[at + 1] ?? 1) & 0x3f) return undefined;
  const header = bytes.subarray(at, at + size);
  return dictionaryOf(header) && endsInItsCrc(header) ? AT_BLOCK : undefined;
}

export const xz: Codec = { decode: unxz, magic: MAGIC, restartAt, checksBlocks: true, leastTrialBytes: 2 ** 16 };
