// What the quick reader gives its caller, and the small steps that its formats share.

import { hasZone, resolution, time } from './quick-time';

/** As in read/logs/quick-record.ts. */
export const NO_LEVEL = 0;
export const INFO = 1;
export const WARNING = 2;
export const ERROR = 3;

/** The caller reads these as numbers, in this order. */
@unmanaged
class Header {
  time!: f64;
  /** 0 for a time with no year, 1 with one, and 2 with a zone too; -1 for none. */
  certainty!: f64;
  level!: f64;
  /** A syslog prefix has `host unit` from here to there. Zero for none. */
  writerStart!: f64;
  writerEnd!: f64;
  resolution!: f64;
}

export const header = changetype<Header>(memory.data(6 * 8, 8));

/** As in read/logs/parsed-line.ts. */
const SAME_MOMENT_MS: f64 = 5000;
const QUARTER_HOUR: f64 = 900_000;

function refine(other: f64, otherResolution: f64): void {
  if (otherResolution >= header.resolution) return;
  const apart = other - header.time;
  const shift = apart - Math.round(apart / QUARTER_HOUR) * QUARTER_HOUR;
  if (Math.abs(shift) >= SAME_MOMENT_MS) return;
  header.time += shift;
  header.resolution = otherResolution;
}

/** Takes the time that was just read, unless an outer one tells as much. The other may still make it more exact. */
export function offerTime(hasYear: bool): void {
  const certainty = f64(i32(hasYear) + i32(hasYear && hasZone));
  if (certainty <= header.certainty) {
    refine(f64(time), f64(resolution));
    return;
  }
  const hasOuter = header.certainty >= 0;
  const outer = header.time;
  const outerResolution = header.resolution;
  header.certainty = certainty;
  header.time = f64(time);
  header.resolution = f64(resolution);
  if (hasOuter) refine(outer, outerResolution);
}

/** The address after the word, or zero if it is not there. Memory starts with zeros, so a failure passes along a chain of steps. */
export function after(at: usize, word: string): usize {
  const units = changetype<usize>(word);
  const wanted = i8x16.narrow_i16x8_u(v128.load(units), v128.load(units, 16));
  let same = ctz(~i8x16.bitmask(i8x16.eq(v128.load(at), wanted)));
  if (same === 16) while (same < word.length && load<u8>(at + same) === load<u8>(units + 2 * same)) same++;
  if (same < word.length) return 0;
  return at + word.length;
}

export function isWord(start: usize, end: usize, word: string): bool {
  return end - start === usize(word.length) && after(start, word) !== 0;
}

export function levelOfWord(start: usize, end: usize): i32 {
  if (isWord(start, end, 'info') || isWord(start, end, 'INFO')) return INFO;
  if (isWord(start, end, 'error') || isWord(start, end, 'ERROR')) return ERROR;
  return isWord(start, end, 'warning') || isWord(start, end, 'warn') || isWord(start, end, 'WARN') ? WARNING : NO_LEVEL;
}

/** The quote that closes a string whose content starts at `at`, or `end`. */
export function closingQuote(at: usize, end: usize): usize {
  while (at < end) {
    const bytes = v128.load(at);
    const marks = i8x16.bitmask(v128.or(i8x16.eq(bytes, i8x16.splat(0x22)), i8x16.eq(bytes, i8x16.splat(0x5c))));
    at += ctz(marks | 0x10000);
    if (marks === 0) continue;
    if (load<u8>(at) === 0x22) break;
    at += 2;
  }
  return min(at, end);
}
