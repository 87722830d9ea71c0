import { isAscii, isUtf8 } from 'node:buffer';
import { findLineStarts } from '../../kernels/lines.ts';
import type { Encoding } from '../../unpack/encoding.ts';
import { withByteArraysAsText } from '../logs/byte-arrays.ts';

const ESCAPE = 0x1b;
// Colour and cursor sequences, window titles, and character set switches. None can span a line end.
// oxlint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)|[()][0-9A-B]|[=>])/g;

// Mail and wikis put these for spaces: as UTF-8, or as Windows-1252, where no other high byte comes before them.
const NO_BREAK_SPACES = /\xc2\xa0|(?<![\x80-\xff])\xa0+/g;
const plainSpaces = (found: string): string => (found.startsWith('\xc2') ? ' ' : ' '.repeat(found.length));

// Node's own decoder treats Windows-1252 as Latin-1 in several supported versions.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decode(bytes: Buffer, start: number, end: number): string {
  const text = bytes.toString('utf8', start, end);
  if (!text.includes('\ufffd') || isUtf8(bytes.subarray(start, end))) return text;
  // UTF-8 with a stray byte still has whole characters in it; Windows-1252 has none.
  if (/[^\0-\x7f\ufffd]/.test(text)) return text; // oxlint-disable-line no-control-regex
  return bytes
    .toString('latin1', start, end)
    .replace(/[\x80-\x9f]/g, (it) => WINDOWS_1252[it.charCodeAt(0) - 0x80] ?? it);
}

function normalised(raw: Buffer, encoding: Encoding): Buffer {
  let bytes = encoding === 'bytes-cr' ? Buffer.from(raw.map((byte) => (byte === 0x0d ? 0x0a : byte))) : raw;
  if (encoding === 'utf16le' || encoding === 'utf16be') {
    const units = raw.subarray(0, raw.length - (raw.length % 2));
    bytes = Buffer.from((encoding === 'utf16be' ? Buffer.from(units).swap16() : units).toString('utf16le'));
  }
  if (bytes.includes(ESCAPE)) bytes = Buffer.from(bytes.toString('latin1').replace(TERMINAL_CODES, ''), 'latin1');
  return bytes.includes(0xa0)
    ? Buffer.from(bytes.toString('latin1').replace(NO_BREAK_SPACES, plainSpaces), 'latin1')
    : bytes;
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
    if (this.isAscii) return bytes.toString('latin1', start, end);
    // Files that were joined have a byte order mark on more lines than the first.
    if (end - start >= 3 && bytes[start] === 0xef && bytes[start + 1] === 0xbb && bytes[start + 2] === 0xbf) start += 3;
    return decode(bytes, start, end);
  }
}

/** Bytes as one text, with the line ends inside it. */
export const wholeText = (bytes: Buffer, encoding: Encoding): string => new TextBlock(bytes, encoding, 1, 1).line(1);
