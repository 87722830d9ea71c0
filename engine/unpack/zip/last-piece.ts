import { readVolumes, type Volume } from '../volumes.ts';
import { END_BYTES, END_MAGIC } from './record.ts';

const LONGEST_COMMENT = 0xffff;
const LOCATOR_MAGIC = Buffer.from('PK\x06\x07', 'latin1');
const LOCATOR_BYTES = 20;
const MOST_PIECES = 99_999;

/** How many pieces come before this `.zip`. Only its end tells whether it is the last of `.z01`, `.z02` and so on. */
export function piecesBefore(volume: Volume): number {
  const length = LOCATOR_BYTES + END_BYTES + LONGEST_COMMENT;
  let tail: Buffer;
  try {
    tail = readVolumes([volume], Math.max(0, volume.size - length), length);
  } catch {
    // Whoever reads the file meets the same fault, and reports it.
    return 0;
  }
  const end = tail.length < END_BYTES ? -1 : tail.lastIndexOf(END_MAGIC, tail.length - END_BYTES);
  if (end < 0 || end + END_BYTES + tail.readUInt16LE(end + 20) !== tail.length) return 0;
  const isWide = end >= LOCATOR_BYTES && tail.subarray(end - LOCATOR_BYTES, end - 16).equals(LOCATOR_MAGIC);
  const count = isWide ? tail.readUInt32LE(end - 4) - 1 : tail.readUInt16LE(end + 4);
  return count > 0 && count < MOST_PIECES ? count : 0;
}
