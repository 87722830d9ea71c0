import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** How much of a file's start decides whether it is text. */
export const HEAD_BYTES = 8192;

// oxlint-disable-next-line no-control-regex
const NOT_IN_TEXT = /\0+|[\x01-\x06\x0e-\x1a\x1c-\x1f]/g;

/** Detectors such as jschardet call a log binary when it has colour codes, or the run of NULs that a rotation leaves. */
export function isBinary(start: Buffer): boolean {
  if (getBOMEncoding(start)?.startsWith('utf-16')) return false;
  const head = start.toString('latin1', 0, HEAD_BYTES);
  const controls = head.match(NOT_IN_TEXT) ?? [];
  return controls.length > 2 && controls.length > (head.length - controls.join('').length) * 0.03;
}
