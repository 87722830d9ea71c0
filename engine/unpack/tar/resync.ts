import { ByteReader, LINE_FEED } from '../byte-reader.ts';
import { corrupt, type Damage, Gap, TrailingJunk, truncated } from '../damage.ts';
import type { Member } from '../member.ts';
import { afterGap, cleanName } from '../names.ts';
import type { Run } from '../run.ts';
import { sniff, SNIFF_BYTES } from '../sniff.ts';
import { SpoolFile } from '../spool.ts';
import { BLOCK_BYTES, findHeader, parseHeader } from './header.ts';

const WINDOW_BYTES = 512 * BLOCK_BYTES;
/** One fault in compressed data can spoil every later header. */
const MOST_TOLD_HEADERS = 3;
const EMPTY_BLOCK = Buffer.alloc(BLOCK_BYTES);

/** Finds a tar's next header where it is not in its place, keeps what lies before it, and tells what happened. */
export class Resync {
  readonly #run: Run;
  readonly #path: string;
  readonly #reader: ByteReader;
  /** It waits for the name of the next entry. */
  #loss: { damage: Damage; keptAs?: string } | undefined;
  #kept = 0;
  #badHeaders = 0;

  constructor(run: Run, path: string, reader: ByteReader) {
    this.#run = run;
    this.#path = path;
    this.#reader = reader;
  }

  /** Gives the notice of the last loss, if it has none yet. `next` names the entry that reading goes on with. */
  tell(next?: string): void {
    if (!this.#loss) return;
    const { damage, keptAs } = this.#loss;
    this.#loss = undefined;
    if (!(damage instanceof Gap) && ++this.#badHeaders > MOST_TOLD_HEADERS) return;
    const sentences = [
      keptAs && `The data after it has no file name, and is kept as ${this.#path}/${keptAs}.`,
      next !== undefined && `Reading continued with ${this.#path}/${cleanName(next)}.`,
    ];
    this.#run.reportLoss(damage, sentences.filter(Boolean).join(' '));
  }

  end(): void {
    this.tell();
    const more = this.#badHeaders - MOST_TOLD_HEADERS;
    const sequel = `The data after each is kept as ${this.#path}/(after gap N), and reading continued at the next header.`;
    if (more > 0) this.#run.reportLoss(corrupt(this.#path, `more headers are not valid: ${more}`), sequel);
  }

  /** Returns whether there is a header. */
  afterGap(gap: Gap): AsyncGenerator<Member, boolean> {
    return this.#toHeader(gap, Infinity, false);
  }

  /** The same where one should follow `padding`. It goes on past an end marker too, as tars may be concatenated. */
  async *afterEntries(padding: number): AsyncGenerator<Member, boolean> {
    const [path, reader] = [this.#path, this.#reader];
    const block = (await reader.peek(padding + BLOCK_BYTES)).subarray(padding);
    // If the source failed, this throws its failure, which is the true cause.
    if (block.length < BLOCK_BYTES && !(await reader.skip(padding + BLOCK_BYTES))) throw truncated(path);
    const start = reader.position + padding;
    const damage = corrupt(path, `it has no valid header at byte ${start}`);
    if (!block.equals(EMPTY_BLOCK)) return yield* this.#toHeader(damage, padding, false);
    try {
      await reader.skip(padding);
      await reader.skipZeros(BLOCK_BYTES);
      const next = await reader.peek(BLOCK_BYTES);
      if (next.length === 0) return false;
      // One empty block is no end marker, but a header that was wiped.
      if (parseHeader(next) && reader.position - start > BLOCK_BYTES) return true;
      return yield* this.#toHeader(damage, 0, true);
    } catch (error) {
      if (error instanceof TrailingJunk) return false;
      throw error;
    }
  }

  async *#toHeader(damage: Damage, aligned: number, isEndMarked: boolean): AsyncGenerator<Member, boolean> {
    const spool = new SpoolFile(this.#run);
    const passed = { textBytes: 0, hasHeader: false, hasFailed: false };
    try {
      await spool.fill(this.#path, this.#upToHeader(aligned, passed));
      // Junk after a whole tar is no loss.
      if (passed.hasHeader || !isEndMarked) {
        const bytes = await contentOf(spool, passed.textBytes, damage, isEndMarked ? 0 : aligned + BLOCK_BYTES);
        const keptAs = bytes && afterGap(++this.#kept);
        this.tell();
        // A source that fails tells by itself why a header just before that is wrong.
        if (keptAs || !passed.hasFailed || damage instanceof Gap) this.#loss = { damage, keptAs };
        if (keptAs) yield { type: 'file', name: keptAs, bytes };
      }
    } finally {
      await spool.remove();
    }
    // This throws the failure, if there was one.
    await this.#reader.peek(1);
    return passed.hasHeader;
  }

  async *#upToHeader(
    aligned: number,
    passed: { textBytes: number; hasHeader: boolean; hasFailed: boolean },
  ): AsyncGenerator<Buffer> {
    const reader = this.#reader;
    for (const start = reader.position; !passed.hasHeader;) {
      const window = await reader.peek(WINDOW_BYTES + BLOCK_BYTES).catch(() => null);
      passed.hasFailed = window === null;
      if (!window?.length) return;
      const found = findHeader(window, aligned);
      passed.hasHeader = found >= 0;
      const bytes = window.subarray(0, passed.hasHeader ? found : WINDOW_BYTES);
      const lastText = bytes.findLastIndex((byte) => byte !== 0);
      if (lastText >= 0) passed.textBytes = reader.position - start + lastText + 1;
      await reader.skip(bytes.length);
      yield bytes;
    }
  }
}

/** An archive that starts at `contentAt`, or else the whole lines without the padding. Undefined if there is nothing. */
async function contentOf(
  spool: SpoolFile,
  textBytes: number,
  damage: Damage,
  contentAt: number,
): Promise<AsyncIterable<Buffer> | undefined> {
  if (contentAt < textBytes && sniff(spool.bytesAt(contentAt, SNIFF_BYTES))) return spool.read(contentAt, spool.end);
  const reader = new ByteReader(spool.read(0, textBytes));
  if (!(damage instanceof Gap && damage.endsAtLine)) await reader.skipPast(LINE_FEED);
  return reader.position < textBytes ? reader.rest() : undefined;
}
