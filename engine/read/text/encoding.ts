import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { HEAD_BYTES, isBinary } from '../../unpack/binary.ts';

/**
 * How a file's lines are encoded and ended. It is stored with the file, so its line numbers never change.
 * `bytes` is UTF-8, and so is `bytes-cr`, in which a bare CR ends a line.
 */
export type Encoding = 'bytes' | 'bytes-cr' | 'utf16le' | 'utf16be' | 'binary';

export function encodingOf(start: Buffer, wasText = false): Encoding {
  const marked = getBOMEncoding(start);
  if (marked === 'utf-16le') return 'utf16le';
  if (marked === 'utf-16be') return 'utf16be';
  // Format 1 could hold UTF-16 with no mark. Such a file keeps its lines when it is stored again.
  if (isBinary(start)) return !wasText ? 'binary' : start.indexOf(0) % 2 === 1 ? 'utf16le' : 'utf16be';
  const head = start.subarray(0, HEAD_BYTES);
  return !head.includes(0x0a) && head.subarray(0, -1).includes(0x0d) ? 'bytes-cr' : 'bytes';
}

export const isUtf16 = (encoding: Encoding): boolean => encoding === 'utf16le' || encoding === 'utf16be';

export function decoderFor(encoding: Encoding): TextDecoder {
  return new TextDecoder(isUtf16(encoding) ? encoding.replace('utf', 'utf-') : 'utf-8');
}

/** The offset just past the first line end at or after `from`, or -1. */
export function nextLineEnd(bytes: Buffer, from: number, encoding: Encoding): number {
  if (encoding === 'bytes-cr') {
    // A progress bar can fill a log's start with CRs, so line feeds still count.
    for (let at = from; at < bytes.length; at++) if (bytes[at] === 0x0d || bytes[at] === 0x0a) return at + 1;
    return -1;
  }
  for (let at = bytes.indexOf(0x0a, from); at !== -1; at = bytes.indexOf(0x0a, at + 1)) {
    if (encoding === 'utf16le') {
      if (at % 2 === 0 && bytes[at + 1] === 0) return at + 2;
    } else if (encoding !== 'utf16be' || (at % 2 === 1 && bytes[at - 1] === 0)) return at + 1;
  }
  return -1;
}
