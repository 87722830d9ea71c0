import { isAscii, isUtf8 } from 'node:buffer';
import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { findLineStarts } from '../../kernels/lines.ts';
import { withByteArraysAsText } from '../logs/byte-arrays.ts';
import { decoderFor, type Encoding, isUtf16 } from './encoding.ts';

const ESCAPE = 0x1b;
// Colour and cursor sequences, window titles, and character set switches. None can span a line end.
// oxlint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)|[()][0-9A-B]|[=>])/g;

// Mail and wikis put no-break spaces, curly quotes and long dashes into configuration. They cause failures and enclose
// passwords, so they must also be seen where Windows saved each as one byte, which follows no other high byte.
const ONE_BYTE_MARKS = /(?<![\x80-\xff])[\x84\x91-\x97\xa0]+/g;
const NO_BREAK_SPACE = '\xc2\xa0';

function withPlainMarks(bytes: Buffer): Buffer {
  if (!bytes.includes(0xa0) && isUtf8(bytes)) return bytes;
  const asUtf8 = (marks: string): string =>
    Buffer.from(windows1252toString(Buffer.from(marks, 'latin1'))).toString('latin1');
  return Buffer.from(
    bytes.toString('latin1').replace(ONE_BYTE_MARKS, asUtf8).replaceAll(NO_BREAK_SPACE, ' '),
    'latin1',
  );
}

/** It drops a byte order mark, which files that were joined have on more lines than the first. */
const UTF_8 = decoderFor('bytes');

function normalised(raw: Buffer, encoding: Encoding): Buffer {
  let bytes = encoding === 'bytes-cr' ? Buffer.from(raw.map((byte) => (byte === 0x0d ? 0x0a : byte))) : raw;
  // As a stream, so that half a character at a cut end is dropped.
  if (isUtf16(encoding)) bytes = Buffer.from(decoderFor(encoding).decode(raw, { stream: true }));
  if (bytes.includes(ESCAPE)) bytes = Buffer.from(bytes.toString('latin1').replace(TERMINAL_CODES, ''), 'latin1');
  return withPlainMarks(bytes);
}

/** One stored block, ready to be searched as bytes and read as lines. */
export class TextBlock {
  /** ASCII-compatible, and free of terminal codes and no-break spaces. */
  readonly bytes: Buffer;
  readonly firstLine: number;
  readonly lastLine: number;
  readonly isAscii: boolean;
  readonly #starts: Uint32Array;

  constructor(raw: Buffer, encoding: Encoding, firstLine: number, lineCount: number) {
    this.firstLine = firstLine;
    this.lastLine = firstLine + lineCount - 1;
    // From Buffer's pool: for a small file, memory of its own costs more than finding its lines.
    const { buffer, byteOffset } = Buffer.allocUnsafe(4 * lineCount);
    this.#starts = new Uint32Array(buffer, byteOffset, lineCount).fill(0);
    const isPlain = encoding === 'bytes' && findLineStarts(raw, this.#starts).isPlain;
    const bytes = isPlain ? raw : normalised(raw, encoding);
    if (bytes !== raw || encoding !== 'bytes') findLineStarts(bytes, this.#starts);
    this.bytes = withByteArraysAsText(bytes, this.#starts);
    if (this.bytes !== bytes) findLineStarts(this.bytes, this.#starts);
    this.isAscii = (isPlain && this.bytes === raw) || isAscii(this.bytes);
  }

  /** The offset of a line's first byte; for the line after the last, the block's length. */
  startOf(line: number): number {
    return line > this.lastLine ? this.bytes.length : (this.#starts[line - this.firstLine] ?? 0);
  }

  lineAt(offset: number): number {
    const starts = this.#starts;
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return this.firstLine + low;
  }

  line(line: number): string {
    const { bytes } = this;
    let start = this.startOf(line);
    let end = this.startOf(line + 1);
    while (end > start && (bytes[end - 1] === 0x0a || bytes[end - 1] === 0x0d)) end--;
    while (start < end && (bytes[start] === 0 || bytes[start] === 0x0d)) start++;
    return this.isAscii ? bytes.toString('latin1', start, end) : UTF_8.decode(bytes.subarray(start, end));
  }
}

/** Bytes as one text, with the line ends inside it. */
export const wholeText = (bytes: Buffer, encoding: Encoding): string => new TextBlock(bytes, encoding, 1, 1).line(1);
