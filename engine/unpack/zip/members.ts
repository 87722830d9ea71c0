import { crc32 } from 'node:zlib';
import { ByteReader } from '../byte-reader.ts';
import { decode } from '../codecs/decode.ts';
import { inflate } from '../codecs/inflate.ts';
import { badChecksum, type Chunks, Gap } from '../damage.ts';
import type { OnDisk } from '../from-disk.ts';
import { linkOf } from '../link-content.ts';
import type { Member } from '../member.ts';
import { cleanName } from '../names.ts';
import type { Run } from '../run.ts';
import type { Compression } from '../sniff.ts';
import { inflate64 } from './deflate64.ts';
import { listedEntries, readDirectory } from './directory.ts';
import type { PackedEntry } from './record.ts';
import { walkedEntries } from './walk.ts';

const STORED = 0;
const INFLATERS: Record<number, typeof inflate> = { 8: inflate, 9: inflate64 };
const CODECS: Record<number, Compression> = { 12: 'bzip2', 93: 'zstd', 95: 'xz' };
const ENCRYPTED = 'encrypted; unpack the zip with its password and add the result';

export async function* zipMembers(run: Run, path: string, { volumes, reader }: OnDisk): AsyncGenerator<Member> {
  const records = await readDirectory(run, path, volumes);
  for await (const entry of records ? listedEntries(run, path, reader, records) : walkedEntries(run, path, reader)) {
    const { name, method, isEncrypted, isSymlink, size } = entry.record;
    if (name.endsWith('/') && size === 0) yield { type: 'folder', name };
    else if (isEncrypted) yield { type: 'skipped', name, reason: ENCRYPTED };
    else if (method !== STORED && !INFLATERS[method] && !CODECS[method]) {
      const reason = `compressed with zip method ${method}, which is not supported; unpack the zip with 7-Zip`;
      yield { type: 'skipped', name, reason };
    } else {
      const bytes = contentOf(run, `${path}/${cleanName(name)}`, entry);
      if (isSymlink) yield* linkOf(run, name, bytes);
      else yield { type: 'file', name, bytes };
    }
  }
}

async function* contentOf(run: Run, path: string, { record, packed }: PackedEntry): AsyncGenerator<Buffer | Gap> {
  const reader = new ByteReader(packed);
  const inflater = INFLATERS[record.method];
  const codec = CODECS[record.method];
  let chunks: Chunks = reader.rest();
  if (codec) chunks = decode(run, path, codec, reader);
  // Some programs mark an empty file as deflated and store nothing.
  else if (inflater && (await reader.peek(1)).length > 0) {
    chunks = run.budget.meter(path, inflater({ run, path, reader }), () => reader.position);
  }
  let checksum = 0;
  let hasGap = false;
  for await (const chunk of chunks) {
    if (chunk instanceof Gap) hasGap = true;
    else checksum = crc32(chunk, checksum);
    yield chunk;
  }
  // The stated checksum may follow the data.
  await reader.skip(Infinity);
  if (!hasGap && checksum !== record.checksum) run.report(badChecksum(path));
}
