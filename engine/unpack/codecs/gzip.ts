import { crc32 } from '../../kernels/crc.ts';
import type { ByteReader } from '../byte-reader.ts';
import { badChecksum, truncated } from '../damage.ts';
import type { Run } from '../run.ts';
import { inflate } from './inflate.ts';

const FLAGS = { headerCrc: 2, extra: 4, name: 8, comment: 16 };

export async function* gunzip(run: Run, path: string, reader: ByteReader): AsyncGenerator<Buffer> {
  const cut = (): Error => truncated(path);
  const flags = (await reader.read(10, cut)).readUInt8(3);
  if (flags & FLAGS.extra) await reader.skip((await reader.read(2, cut)).readUInt16LE(0));
  if (flags & FLAGS.name) await skipText(reader);
  if (flags & FLAGS.comment) await skipText(reader);
  if (flags & FLAGS.headerCrc) await reader.skip(2);

  let checksum = 0;
  for await (const chunk of inflate(path, reader)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if ((await reader.read(8, cut)).readUInt32LE(0) !== checksum) run.report(badChecksum(path));
}

async function skipText(reader: ByteReader): Promise<void> {
  for await (const chunk of reader.rest()) {
    const end = chunk.indexOf(0);
    if (end >= 0) return reader.unread(chunk.subarray(end + 1));
  }
}
