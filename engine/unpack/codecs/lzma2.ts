import type { LzmaDecoder } from '../../kernels/lzma.ts';
import { corrupt, truncated } from '../damage.ts';
import type { Decoding } from './codec.ts';

/** A chunk's first byte. From `packed` on, each kind also does what those before it do. */
const KINDS = { end: 0, storedAnew: 1, stored: 2, packed: 0x80, newState: 0xa0, newProperties: 0xc0, anew: 0xe0 };

/** Decodes the chunks of one xz block. */
export async function* lzma2({ path, reader }: Decoding, decoder: LzmaDecoder): AsyncGenerator<Buffer> {
  const cut = (): Error => truncated(path);
  const invalid = (): Error => corrupt(path, 'its xz data is not valid');
  let hasDictionary = false;
  let hasProperties = false;
  for (let kind; (kind = (await reader.read(1, cut)).readUInt8()) !== KINDS.end;) {
    const isStored = kind < KINDS.packed;
    if (kind === KINDS.storedAnew || kind >= KINDS.anew) {
      decoder.resetDictionary();
      [hasDictionary, hasProperties] = [true, false];
    }
    const header = await reader.read(isStored ? 2 : kind < KINDS.newProperties ? 4 : 5, cut);
    if (kind >= KINDS.newProperties) hasProperties = decoder.setProperties(header.readUInt8(4));
    if (!hasDictionary || (isStored ? kind > KINDS.stored : !hasProperties)) throw invalid();
    if (kind >= KINDS.newState) decoder.resetState();

    const packedSize = header.readUInt16BE(isStored ? 0 : 2) + 1;
    const chunk = await reader.peek(packedSize);
    const { output, isValid } = isStored
      ? { output: decoder.store(chunk), isValid: true }
      : decoder.decode(chunk, ((kind & 0x1f) << 16) + header.readUInt16BE() + 1);
    yield output;
    if (!(await reader.skip(packedSize))) throw cut();
    if (!isValid) throw invalid();
  }
}
