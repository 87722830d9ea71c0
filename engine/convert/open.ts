import { asSent, isAsSent } from '../model/index.ts';
import type { ByteReader } from '../unpack/byte-reader.ts';
import { Damage } from '../unpack/damage.ts';
import type { Entry, Opener } from '../unpack/entry.ts';
import { expand, expandMembers } from '../unpack/expand.ts';
import type { Run } from '../unpack/run.ts';
import { converterOf } from './recognise.ts';
import { type Converted, type Converter, Sent } from './sent.ts';
import { type TicketThread, ticketThread } from './tickets/thread.ts';

async function* convert(
  converter: Converter,
  run: Run,
  path: string,
  chunks: AsyncIterable<Buffer>,
  depth: number,
): AsyncGenerator<Entry> {
  const sent = new Sent(run, path);
  try {
    await sent.spool.fill(path, chunks);
    let converted: Converted | null = null;
    try {
      run.budget.checkDepth(path, depth);
      converted = run.budget.spent ? null : await converter(sent);
    } catch (error) {
      // One file that trips a library must not stop the bundle. A failure of the disk must.
      const isOwnFault = error instanceof Error && !(error instanceof Damage) && !('syscall' in error);
      run.report(isOwnFault ? sent.damage('corrupt', `could not be turned into text: ${error.message}.`) : error);
    }
    if (!converted) return yield { type: 'file', path, chunks: sent.bytes() };
    if (!('isArchive' in converted)) yield { type: 'file', path: run.paths.claim(asSent(path)), chunks: sent.bytes() };
    if ('text' in converted) yield* expand(run, path, { bytes: converted.text }, depth + 1);
    else yield* expandMembers(run, path, converted.members, depth + 1);
  } finally {
    await sent.remove();
  }
}

/** Under that name it would pass for a kept original, and not be analysed. */
const renamed: Opener = async function* (run, path, chunks) {
  yield { type: 'file', path: run.paths.claim(`${path}_`), chunks };
};

/** Turns tickets, exports and terminal logs into plain text as they are unpacked. Its owner closes it. */
export class Conversions {
  readonly #thread: TicketThread;

  constructor(workerFile: string | null) {
    this.#thread = ticketThread(workerFile);
  }

  readonly openerOf = async (path: string, reader: ByteReader): Promise<Opener | undefined> => {
    const converter = await converterOf(path, reader, this.#thread);
    if (converter) return (...given) => convert(converter, ...given);
    return isAsSent(path) ? renamed : undefined;
  };

  close(): Promise<void> {
    return this.#thread.close();
  }
}
