import type { NoticeCode } from '../model/index.ts';
import { BlockCutter, type RawBlock } from '../read/text/block-cutter.ts';
import { TextBlock } from '../read/text/text-block.ts';
import { Damage } from '../unpack/damage.ts';
import type { Member } from '../unpack/member.ts';
import type { Run } from '../unpack/run.ts';
import { SpoolFile } from '../unpack/spool.ts';

const BLOCK_BYTES = 256 * 1024;

/** What a file turns into. */
export type Converted =
  /** Files below its path. `isArchive` where it was only a container after all, and need not be kept. */
  | { members: AsyncIterable<Member> | Member[]; isArchive?: true }
  /** The same lines in a plainer form, under its own path. */
  | { text: AsyncIterable<Buffer> };

/** Null leaves the file as it is, and so does a `Damage` that it throws. */
export type Converter = (sent: Sent) => Promise<Converted | null>;

export const fileOf = (name: string, bytes: AsyncIterable<Buffer>): Member => ({ type: 'file', name, bytes });

export async function* once(bytes: Uint8Array): AsyncGenerator<Buffer> {
  yield Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A file that is being converted. It can be read any number of times. */
export class Sent {
  readonly run: Run;
  readonly path: string;
  readonly spool: SpoolFile;
  readonly #scratch: SpoolFile[] = [];

  constructor(run: Run, path: string) {
    this.run = run;
    this.path = path;
    this.spool = this.newSpool();
  }

  bytes(): AsyncIterable<Buffer> {
    return this.spool.read(0, this.spool.end);
  }

  /** Block by block, decoded as the lines of any stored file are. */
  async *lines(): AsyncGenerator<string[]> {
    const { lineBytes } = this.run.budget.limits;
    const cutter = new BlockCutter(BLOCK_BYTES, lineBytes);
    const linesOf = ({ bytes, lineCount }: RawBlock): string[] => {
      if (lineCount === 0) return [];
      const block = new TextBlock(bytes, cutter.encoding ?? 'bytes', 1, lineCount);
      return Array.from({ length: lineCount }, (_, index) => block.line(index + 1));
    };
    for await (const chunk of this.bytes()) for (const block of cutter.push(chunk)) yield linesOf(block);
    for (const block of cutter.end()) yield linesOf(block);
    if (cutter.overlongLine !== undefined) this.run.report(this.tooLarge('lineBytes', 'has a line that is too long'));
  }

  /** `what` follows the file's path. */
  damage(code: NoticeCode, what: string): Damage {
    return new Damage(code, this.path, `${this.path} ${what}`);
  }

  notice(code: NoticeCode, what: string): void {
    this.run.report(this.damage(code, what));
  }

  tooLarge(key: 'lineBytes' | 'documentBytes', why: string): Damage {
    const limit = `The limit ${key} is ${this.run.budget.limits[key]}; raise it with --limit ${key}=VALUE.`;
    return this.damage('limit', `${why}, so not all of it was read. ${limit}`);
  }

  /** It is removed with the rest. */
  newSpool(): SpoolFile {
    const spool = new SpoolFile(this.run);
    this.#scratch.push(spool);
    return spool;
  }

  async remove(): Promise<void> {
    for (const spool of this.#scratch) await spool.remove();
  }
}

export const ASK_FOR_TEXT = 'Ask for the output as text.';
