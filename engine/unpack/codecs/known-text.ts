import { ByteReader } from '../byte-reader.ts';
import { Damage } from '../damage.ts';
import type { Decoder } from './codec.ts';

/** A shorter end of a stream is not worth a file of its own. */
const LEAST_BYTES = 1024;

/**
 * Takes the same data, decoded with two different guesses at the text that was lost before it. A byte on which they
 * agree does not stem from that text. Once a whole window agrees, nothing later can. Gives where that starts, if it does.
 */
export async function knownTextStart(
  first: AsyncIterable<Buffer>,
  second: AsyncIterable<Buffer>,
  windowBytes: number,
): Promise<number | undefined> {
  const [one, other] = [new ByteReader(first), new ByteReader(second)];
  let start = 0;
  try {
    for (let chunk; (chunk = await one.next());) {
      const twin = await other.peek(chunk.length);
      await other.skip(twin.length);
      if (!chunk.equals(twin))
        start = one.position - chunk.length + chunk.findLastIndex((it, at) => it !== twin[at]) + 1;
      if (one.position - start >= windowBytes) return start;
    }
  } catch (error) {
    if (!(error instanceof Damage) || error.code === 'limit') throw error;
    // What comes just before invalid data may be anything.
    if (error.code === 'corrupt') return undefined;
  } finally {
    await one.close();
    await other.close();
  }
  return one.position - start >= LEAST_BYTES ? start : undefined;
}

export function startingAt(start: number, decode: Decoder): Decoder {
  return async function* (decoding) {
    let left = start;
    for await (const chunk of decode(decoding)) {
      yield chunk.subarray(left);
      left = Math.max(0, left - chunk.length);
    }
  };
}
