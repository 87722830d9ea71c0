import { countLineFeeds } from '../../kernels/lines.ts';
import { HEAD_BYTES } from '../../unpack/binary.ts';
import { type Encoding, encodingOf, nextLineEnd } from './encoding.ts';

export interface RawBlock {
  bytes: Buffer;
  /** The lines that start in this block. None in binary content, or in the excess of an overlong line. */
  lineCount: number;
}

/** Both ends of every file are looked at several times, so a long file's first and last blocks are short. */
const EDGE_BYTES = 32 * 1024;

function wholeLinesIn(bytes: Buffer, encoding: Encoding): { lineCount: number; length: number } {
  if (encoding === 'bytes') return { lineCount: countLineFeeds(bytes), length: bytes.lastIndexOf(0x0a) + 1 };
  let lineCount = 0;
  let length = 0;
  for (let end = nextLineEnd(bytes, 0, encoding); end !== -1; end = nextLineEnd(bytes, end, encoding)) {
    lineCount++;
    length = end;
  }
  return { lineCount, length };
}

/** Cuts a file's original bytes into blocks of whole lines. The cuts depend on the content alone, not on its chunks. */
export class BlockCutter {
  encoding: Encoding | undefined;
  /** The first line that was longer than the limit. */
  overlongLine: number | undefined;
  lines = 0;
  size = 0;

  readonly #blockBytes: number;
  readonly #lineBytes: number;
  readonly #wasText: boolean;
  #chunks: Buffer[] = [];
  #pendingBytes = 0;
  #wantedBytes: number;
  #inExcess = false;
  /** False in the midst of a long line, which is then not copied together in vain. */
  #mayHaveLineEnd = true;

  constructor(blockBytes: number, lineBytes: number, wasText = false) {
    this.#wasText = wasText;
    // Even sizes keep UTF-16 units whole.
    this.#lineBytes = Math.max(2, lineBytes - (lineBytes % 2));
    this.#blockBytes = Math.min(blockBytes + (blockBytes % 2), this.#lineBytes);
    this.#wantedBytes = Math.max(HEAD_BYTES, this.#blockBytes);
  }

  push(chunk: Buffer): RawBlock[] {
    this.size += chunk.length;
    const missing = this.#wantedBytes + 1 - this.#pendingBytes;
    if (this.#pendingBytes === 0 || missing >= chunk.length) return this.#take(chunk);
    // Only the block that lies across two chunks is copied together.
    const across = this.#take(chunk.subarray(0, missing));
    const resume = missing - this.#pendingBytes;
    if (resume < 0) return across.concat(this.#take(chunk.subarray(missing)));
    this.#chunks = [];
    this.#pendingBytes = 0;
    return across.concat(this.#take(chunk.subarray(resume)));
  }

  end(): RawBlock[] {
    return this.#cut(true);
  }

  #take(chunk: Buffer): RawBlock[] {
    this.#chunks.push(chunk);
    this.#pendingBytes += chunk.length;
    this.#mayHaveLineEnd ||= chunk.includes(0x0a) || chunk.includes(0x0d);
    const isDue = this.#pendingBytes > (this.#mayHaveLineEnd ? this.#wantedBytes : this.#lineBytes);
    return isDue ? this.#cut(false) : [];
  }

  #cut(atEnd: boolean): RawBlock[] {
    const [only] = this.#chunks;
    let rest = only && this.#chunks.length === 1 ? only : Buffer.concat(this.#chunks);
    const encoding = (this.encoding ??= encodingOf(rest, this.#wasText));
    const blocks: RawBlock[] = [];
    while (rest.length > (atEnd ? 0 : this.#blockBytes)) {
      const block =
        encoding === 'binary' || this.#inExcess ? this.#opaque(rest, encoding) : this.#whole(rest, encoding, atEnd);
      if (!block) break;
      blocks.push(block);
      this.lines += block.lineCount;
      rest = rest.subarray(block.bytes.length);
    }
    this.#chunks = rest.length > 0 ? [rest] : [];
    this.#pendingBytes = rest.length;
    // While waiting for the end of a long line, look again only when there is twice as much.
    this.#wantedBytes = rest.length > this.#blockBytes ? Math.min(rest.length * 2, this.#lineBytes) : this.#blockBytes;
    this.#mayHaveLineEnd = rest.length <= this.#blockBytes;
    return blocks;
  }

  #opaque(rest: Buffer, encoding: Encoding): RawBlock {
    const window = rest.subarray(0, this.#blockBytes);
    const end = this.#inExcess ? nextLineEnd(window, 0, encoding) : -1;
    if (end !== -1) this.#inExcess = false;
    return { bytes: end === -1 ? window : window.subarray(0, end), lineCount: 0 };
  }

  #whole(rest: Buffer, encoding: Encoding, atEnd: boolean): RawBlock | undefined {
    if (
      Math.min(rest.length, this.#blockBytes) > 3 * EDGE_BYTES &&
      (this.lines === 0 || rest.length <= this.#blockBytes)
    ) {
      const { lineCount, length } = wholeLinesIn(
        rest.subarray(0, this.lines === 0 ? EDGE_BYTES : -EDGE_BYTES),
        encoding,
      );
      if (lineCount > 0) return { bytes: rest.subarray(0, length), lineCount };
    }
    const { lineCount, length } = wholeLinesIn(rest.subarray(0, this.#blockBytes), encoding);
    if (rest.length <= this.#blockBytes) return { bytes: rest, lineCount: lineCount + (length < rest.length ? 1 : 0) };
    if (lineCount > 0) return { bytes: rest.subarray(0, length), lineCount };

    const longest = rest.subarray(0, this.#lineBytes);
    const end = nextLineEnd(longest, 0, encoding);
    if (end !== -1) return { bytes: rest.subarray(0, end), lineCount: 1 };
    if (rest.length <= this.#lineBytes) return atEnd ? { bytes: rest, lineCount: 1 } : undefined;
    this.overlongLine ??= this.lines + 1;
    this.#inExcess = true;
    return { bytes: longest, lineCount: 1 };
  }
}
