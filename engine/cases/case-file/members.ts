import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { Header } from 'tar/header';
import { codeOf, UserError } from '../../model/index.ts';
import { ByteReader } from '../../unpack/byte-reader.ts';

const BLOCK = 512;
const MAX_TEXT_BYTES = 256 * 2 ** 20;

export const END_OF_ARCHIVE = Buffer.alloc(2 * BLOCK);

const paddingAfter = (size: number): number => (BLOCK - (size % BLOCK)) % BLOCK;

export function* member(path: string, size: number, chunks: Iterable<Buffer>): Generator<Buffer> {
  const header = Buffer.alloc(BLOCK);
  new Header({ path, size, type: 'File', mode: 0o600, mtime: new Date(0) }).encode(header);
  yield header;
  yield* chunks;
  yield Buffer.alloc(paddingAfter(size));
}

export function textMember(path: string, text: string): Iterable<Buffer> {
  return member(path, Buffer.byteLength(text), [Buffer.from(text)]);
}

/** Reads a case file's members in the order of writing. Unlike a bundle, a case is taken whole or not at all. */
export class MemberReader {
  readonly name: string;
  readonly #bytes: ByteReader;

  constructor(path: string) {
    this.name = basename(path);
    this.#bytes = new ByteReader(this.#inflate(path));
  }

  damaged(): UserError {
    return new UserError(`${this.name} is damaged or truncated: copy or export it again.`);
  }

  /** `admit` sees the size before any content is read. */
  async *chunks(path: string, admit: (size: number) => void): AsyncGenerator<Buffer> {
    const block = await this.#bytes.read(BLOCK, () => this.damaged());
    const size = sizeOf(block, path);
    if (size === undefined) throw this.damaged();
    admit(size);
    yield* this.#bytes.take(size, () => this.damaged());
    await this.#bytes.skip(paddingAfter(size));
  }

  async text(path: string): Promise<string> {
    const admit = (size: number): void => {
      if (size > MAX_TEXT_BYTES) throw this.damaged();
    };
    return (await buffer(this.chunks(path, admit))).toString();
  }

  /** Only at its very end does gzip check what it gave, such as the notes. */
  async end(): Promise<void> {
    while (await this.#bytes.next());
  }

  close(): Promise<void> {
    return this.#bytes.close();
  }

  async *#inflate(path: string): AsyncGenerator<Buffer> {
    try {
      yield* pipeline(createReadStream(path), createGunzip({ chunkSize: 2 ** 18 }), () => undefined);
    } catch (error) {
      throw codeOf(error).startsWith('Z_') ? this.damaged() : error;
    }
  }
}

/** Undefined unless the block is a sound header of that member. */
function sizeOf(block: Buffer, path: string): number | undefined {
  try {
    const header = new Header(block);
    return header.cksumValid && header.path === path && (header.size ?? -1) >= 0 ? header.size : undefined;
  } catch {
    return undefined;
  }
}
