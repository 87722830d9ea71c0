import { crc32 } from 'node:zlib';
import { badChecksum, truncated } from '../damage.ts';
import type { Codec, Decoding } from './codec.ts';
import { restartAt, TRAILER_BYTES } from './gzip-restart.ts';
import { inflate } from './inflate.ts';

const FLAGS = { headerCrc: 2, extra: 4, name: 8, comment: 16 };

async function* gunzip(decoding: Decoding): AsyncGenerator<Buffer> {
  const { path, reader } = decoding;
  const cut = (): Error => truncated(path);
  const flags = (await reader.read(10, cut)).readUInt8(3);
  if (flags & FLAGS.extra) await reader.skip((await reader.read(2, cut)).readUInt16LE(0));
  if (flags & FLAGS.name) await reader.skipPast(0);
  if (flags & FLAGS.comment) await reader.skipPast(0);
  if (flags & FLAGS.headerCrc) await reader.skip(2);

  let checksum = 0;
  for await (const chunk of inflate(decoding)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if ((await reader.read(TRAILER_BYTES, cut)).readUInt32LE(0) !== checksum) throw badChecksum(path);
}

export const gzip: Codec = { decode: gunzip, magic: Buffer.from('1f8b08', 'hex'), restartAt, leastTrialBytes: 2 ** 17 };
