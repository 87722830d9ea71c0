/** `bytes` covers UTF-8 and Windows-1252, which are told apart line by line. In `bytes-cr` a bare CR ends a line. */
export type Encoding = 'bytes' | 'bytes-cr' | 'utf16le' | 'utf16be' | 'binary';

/** How much of a file's start decides its encoding. */
export const HEAD_BYTES = 8192;

const isTextControl = (byte: number): boolean => (byte >= 0x07 && byte <= 0x0d) || byte === 0x1b;
// oxlint-disable-next-line no-control-regex
const OTHER_CONTROL = /[\0-\x06\x0e-\x1a\x1c-\x1f]/;

function utf16Of(head: Buffer): Encoding | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf16be';
  if (!head.includes(0)) return undefined;
  const units = Math.min(head.length >> 1, 512);
  let little = 0;
  let big = 0;
  const isAscii = (byte = 0): boolean => (byte >= 0x20 && byte < 0x7f) || isTextControl(byte);
  for (let at = 0; at < units * 2; at += 2) {
    if (head[at + 1] === 0 && isAscii(head[at])) little++;
    if (head[at] === 0 && isAscii(head[at + 1])) big++;
  }
  if (units < 2 || Math.max(little, big) < units * 0.8) return undefined;
  return little > big ? 'utf16le' : 'utf16be';
}

function isBinary(head: Buffer): boolean {
  if (!OTHER_CONTROL.test(head.toString('latin1'))) return false;
  let controls = 0;
  let others = 0;
  for (let at = 0; at < head.length; at++) {
    const byte = head[at] ?? 0;
    // A crash or a copy-and-truncate rotation leaves one long run of NULs in a log: count a run once.
    if (byte === 0 && head[at - 1] === 0) continue;
    if (byte < 0x20 && !isTextControl(byte)) controls++;
    else others++;
  }
  return controls > 2 && controls > others * 0.03;
}

export function encodingOf(start: Buffer): Encoding {
  const head = start.subarray(0, HEAD_BYTES);
  const endsLinesWithCr = head.includes(0x0d) && !head.includes(0x0a) && head.indexOf(0x0d) < head.length - 1;
  return utf16Of(head) ?? (isBinary(head) ? 'binary' : endsLinesWithCr ? 'bytes-cr' : 'bytes');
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
