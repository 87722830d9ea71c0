import { crc32 } from '../../kernels/crc.ts';
import { compressBriefly, expandBriefly } from '../../kernels/lz4.ts';
import { UserError } from '../../model/index.ts';

/** Compressed bytes. Each row names its codec, so that a later version can add another. */
export interface Packed {
  codec: string;
  /** CRC-32 of `data`. */
  checksum: number;
  data: Uint8Array;
}

/** An LZ4 block after its length. */
export const LZ4 = 'lz4-block';

export function asBuffer(bytes: ArrayBufferView): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Its `data` is valid only until this thread next packs or expands anything. */
export function packBriefly(bytes: Buffer): Packed & { data: Buffer } {
  const data = compressBriefly(bytes);
  return { codec: LZ4, checksum: crc32(data), data };
}

export function pack(bytes: Buffer): Packed {
  const { codec, checksum, data } = packBriefly(bytes);
  // Not from Buffer's pool, all of which would be copied with it to another thread.
  return { codec, checksum, data: new Uint8Array(data) };
}

/** The result is valid only until this thread next packs or expands anything. */
export function unpackBriefly({ codec, checksum, data }: Packed): Buffer {
  if (codec !== LZ4) throw new UserError(`This bundle was stored with the codec ${codec}: use a newer Bundlescope.`);
  const bytes = crc32(data) === checksum ? expandBriefly(data) : null;
  if (bytes) return bytes;
  throw new UserError('Part of the stored bundle fails its checksum: delete the bundle and import it again.');
}

export function expand(packed: Packed): Buffer {
  return Buffer.from(unpackBriefly(packed));
}
