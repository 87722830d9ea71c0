import { isBinary } from './binary.ts';
import type { ByteReader } from './byte-reader.ts';
import type { Format } from './sniff.ts';
import { findHeader } from './tar/header.ts';

const ENDINGS: [RegExp, Format][] = [
  [/\.t?gz$/i, { type: 'gzip' }],
  [/\.t?xz$/i, { type: 'xz' }],
  [/\.t?zst$/i, { type: 'zstd' }],
  [/\.(?:bz2|tbz2?)$/i, { type: 'bzip2' }],
  [/\.zip$/i, { type: 'zip' }],
  [/\.7z$/i, { type: '7z' }],
  [/\.rar$/i, { type: 'rar' }],
];

const TAR_NAME = /\.(?:tar(?:\.\w+)?|t[gx]z|tbz2?|tzst)$/i;
const TAR_SIGN_BYTES = 2 ** 20;

async function hasHeaderSoon(reader: ByteReader): Promise<boolean> {
  // A failure is met again by the next read.
  return findHeader(await reader.peek(TAR_SIGN_BYTES).catch(() => Buffer.alloc(0))) >= 0;
}

/** Only a name can tell a container whose first bytes are damaged, or missing, for which `head` is null. */
export async function formatWithoutSignature(
  path: string,
  reader: ByteReader,
  head: Buffer | null,
  wasCompressed: boolean,
): Promise<Format | null> {
  const named = wasCompressed ? undefined : ENDINGS.find(([pattern]) => pattern.test(path))?.[1];
  if (named && (!head || head[0] === 0 || isBinary(head))) return named;
  return head && TAR_NAME.test(path) && (await hasHeaderSoon(reader)) ? { type: 'tar' } : null;
}

/** Whether what follows a gap is more of a tar whose first header was lost, and not of a text. */
export async function goesOnAsTar(path: string, reader: ByteReader): Promise<boolean> {
  return TAR_NAME.test(path) || hasHeaderSoon(reader);
}
