import { LzmaDecoder } from '../../kernels/lzma.ts';
import { HEAD_BYTES, isBinary } from '../binary.ts';
import type { ByteReader } from '../byte-reader.ts';
import { lzma2 } from '../codecs/lzma2.ts';
import { Damage, Gap } from '../damage.ts';
import type { Member } from '../member.ts';
import { afterGap } from '../names.ts';
import type { Run } from '../run.ts';
import { sniff } from '../sniff.ts';

const SIGNATURE_HEADER_BYTES = 32;
/** Less compressed data than this may look like text. */
const LEAST_TEXT_BYTES = 256;
/** The true size is in the list that was lost. Memory is taken only as the text needs it. */
const DICTIONARY_BYTES = 256 * 2 ** 20;

const startsStream = (byte = 0): boolean => byte === 1 || byte >= 0xe0;

async function* streams(run: Run, path: string, reader: ByteReader): AsyncGenerator<Buffer> {
  const decoder = LzmaDecoder.open(DICTIONARY_BYTES);
  try {
    while (startsStream((await reader.peek(1))[0])) {
      for await (const chunk of lzma2({ run, path, reader }, decoder)) {
        await run.giveWay();
        yield chunk;
      }
    }
  } catch (error) {
    // That the archive is damaged has been said.
    if (!(error instanceof Damage) || error instanceof Gap || reader.endsIn(error)) throw error;
  } finally {
    decoder.close();
  }
}

/** 7-Zip reads nothing without the list of files at the end. But LZMA2, the usual method, and stored data need none. */
export async function* salvage(run: Run, path: string, reader: ByteReader, damage: Damage): AsyncGenerator<Member> {
  // A failure is met again by the next read.
  const head = (await reader.peek(HEAD_BYTES).catch(() => Buffer.alloc(0))).subarray(SIGNATURE_HEADER_BYTES);
  // Not UTF-16: LZMA2 often starts with the bytes of its mark.
  const isStored = sniff(head) !== null || (head.length >= LEAST_TEXT_BYTES && !isBinary(head));
  if (!isStored && !startsStream(head[0])) return run.report(damage);
  await reader.skip(SIGNATURE_HEADER_BYTES);
  const name = afterGap(1);
  run.reportLoss(damage, `Its list of files is lost, so the remaining data was read as one file, ${path}/${name}.`);
  const bytes = isStored ? reader.rest() : run.budget.meter(path, streams(run, path, reader), () => reader.position);
  yield { type: 'file', name, bytes };
}
