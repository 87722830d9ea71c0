// Windows uses this variant of deflate for large zips. zlib lacks it, and zip.js drops the text just before a fault.
import type { Decoding } from '../codecs/codec.ts';
import { DeflateDecoder, STEP_BYTES } from '../codecs/deflate-decoder.ts';
import { corrupt, truncated } from '../damage.ts';

const INPUT_BYTES = 2 ** 18;

export async function* inflate64({ run, path, reader }: Decoding): AsyncGenerator<Buffer> {
  const decoder = new DeflateDecoder('deflate64');
  while (!decoder.isDone) {
    decoder.input = await reader.peek(INPUT_BYTES + STEP_BYTES);
    yield decoder.decodeWhile(() => decoder.bitOffset < INPUT_BYTES * 8);
    // If the source failed, this throws its failure, which is the true cause.
    if (decoder.fault === 'cut' && !(await reader.skip(Infinity))) throw truncated(path);
    if (decoder.fault) throw corrupt(path, 'its deflate64 data is not valid');
    await reader.skip(decoder.bitOffset >> 3);
    decoder.bitOffset &= 7;
    await run.giveWay();
  }
}
