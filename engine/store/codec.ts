import { crc32 } from 'node:zlib';
import { blockMayHold, compressToReusedBuffer, expandToReusedBuffer } from '../kernels/lz4.ts';
import { UserError } from '../model/index.ts';

/** Compressed bytes. Each row names its codec, so that a later version can add another. */
export interface Packed {
  codec: string;
  /** CRC-32 of `data`. */
  checksum: number;
  data: Uint8Array;
}

/** An LZ4 block after its length. */
const LZ4 = 'lz4-block';

export function asBuffer(bytes: ArrayBufferView): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Its `data` is valid only until this thread next packs or expands anything. */
export function packToReusedBuffer(bytes: Buffer): Packed & { data: Buffer } {
  const data = compressToReusedBuffer(bytes);
  return { codec: LZ4, checksum: crc32(data), data };
}

export function pack(bytes: Buffer): Packed {
  const { codec, checksum, data } = packToReusedBuffer(bytes);
  // Not from Buffer's pool, all of which would be copied with it to another thread.
  return { codec, checksum, data: new Uint8Array(data) };
}

export class DamagedContentError extends UserError {
  constructor(what: string) {
    super(`Part of the stored bundle ${what}: import the original again, which repairs it and keeps your notes.`);
  }
}

export const isSound = ({ checksum, data }: Packed): boolean => crc32(data) === checksum;

function checked<Result>(packed: Packed, read: (data: Uint8Array) => Result | null): Result {
  const { codec, data } = packed;
  if (codec !== LZ4) throw new UserError(`This bundle was stored with the codec ${codec}: use a newer Bundlescope.`);
  const result = isSound(packed) ? read(data) : null;
  if (result !== null) return result;
  throw new DamagedContentError('fails its checksum');
}

/** The result is valid only until this thread next packs or expands anything. */
export function unpackToReusedBuffer(packed: Packed): Buffer {
  return checked(packed, expandToReusedBuffer);
}

/** False only if no line of the content holds an ASCII literal, in any case. */
export function mayHold(packed: Packed, literal: string): boolean {
  return checked(packed, (data) => blockMayHold(data, literal));
}
