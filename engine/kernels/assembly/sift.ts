import { find } from './message';
import { kept } from './splat';

const FOLD: u8 = 0x20;
const ESCAPE: u8 = 0x1b;
const NO_BREAK_SPACE: u8 = 0xa0;

const SAMPLE_BYTES: usize = 2048;
/** How often the sample has each byte. */
const COUNTS = memory.data(2 * 256, 16);

let sawHiding = false;

function countAt(at: usize): usize {
  return COUNTS + (usize(load<u8>(at) | FOLD) << 1);
}

/** The place in the literal of its rarest byte, other than the place `taken`. */
function rarest(literal: usize, length: usize, taken: usize): usize {
  let best: usize = taken === 0 ? length - 1 : 0;
  for (let index: usize = 0; index < length; index++)
    if (index !== taken && load<u16>(countAt(literal + index)) < load<u16>(countAt(literal + best))) best = index;
  return best;
}

function countSample(start: usize, end: usize): void {
  memory.fill(COUNTS, 0, 2 * 256);
  for (let at = start; at < min(end, start + SAMPLE_BYTES); at++) store<u16>(countAt(at), load<u16>(countAt(at)) + 1);
}

function holdsAt(at: usize, literal: usize, length: usize): bool {
  for (let index: usize = 0; index < length; index++)
    if ((load<u8>(at + index) | FOLD) !== (load<u8>(literal + index) | FOLD)) return false;
  return true;
}

function fits(at: usize, wanted: v128, fold: v128): v128 {
  return i8x16.eq(v128.or(v128.load(at), fold), wanted);
}

/** The next start from which the literal's places `a` and `b` fit, or `end`. It also looks out for terminal codes and no-break spaces. */
function nextCandidate(at: usize, end: usize, literal: usize, a: usize, b: usize): usize {
  const fold = kept(FOLD);
  const wantedAtA = v128.or(v128.load_splat<u8>(literal + a), fold);
  const wantedAtB = v128.or(v128.load_splat<u8>(literal + b), fold);
  const escape = kept(ESCAPE);
  const noBreak = kept(NO_BREAK_SPACE);
  let hiding = v128.splat<u8>(0);
  let places = 0;
  for (; at < end; at += 32) {
    const low = v128.load(at);
    const high = v128.load(at, 16);
    hiding = v128.or(hiding, v128.or(i8x16.eq(low, escape), i8x16.eq(low, noBreak)));
    hiding = v128.or(hiding, v128.or(i8x16.eq(high, escape), i8x16.eq(high, noBreak)));
    places = i8x16.bitmask(v128.and(fits(at + a, wantedAtA, fold), fits(at + b, wantedAtB, fold)));
    places |= i8x16.bitmask(v128.and(fits(at + a + 16, wantedAtA, fold), fits(at + b + 16, wantedAtB, fold))) << 16;
    if (places !== 0) break;
  }
  if (v128.any_true(hiding)) sawHiding = true;
  return places === 0 ? end : at + ctz(places);
}

/**
 * False only if the bytes hold the literal in no case, and could not once terminal codes and no-break spaces are
 * taken out. It clears the bytes just past their end, and reads past it by the literal's length.
 */
export function mayHold(start: usize, end: usize, literal: usize, length: usize): bool {
  memory.fill(end, 0, 32);
  countSample(start, end);
  const a = rarest(literal, length, length);
  const b = rarest(literal, length, a);
  sawHiding = false;
  for (let at = nextCandidate(start, end, literal, a, b); at < end; at = nextCandidate(at + 1, end, literal, a, b))
    if (holdsAt(at, literal, length)) return true;
  return sawHiding;
}

function standsAt(at: usize, literal: usize, length: usize, matchCase: bool): bool {
  for (let index: usize = 0; index < length; index++) {
    const wanted = load<u8>(literal + index);
    const fold: u8 = !matchCase && u32(wanted | FOLD) - 0x61 < 26 ? FOLD : 0;
    if ((load<u8>(at + index) | fold) !== (wanted | fold)) return false;
  }
  return true;
}

/** Writes the offset of the literal's first place in each line, and gives their end. It reads past `end` as `mayHold` does. */
export function writeStarts(
  start: usize,
  end: usize,
  literal: usize,
  length: usize,
  matchCase: bool,
  to: usize,
): usize {
  countSample(start, end);
  const a = rarest(literal, length, length);
  const b = rarest(literal, length, a);
  for (
    let at = nextCandidate(start, end, literal, a, b);
    at + length <= end;
    at = nextCandidate(at + 1, end, literal, a, b)
  ) {
    if (!standsAt(at, literal, length, matchCase)) continue;
    store<u32>(to, at - start);
    to += 4;
    at = find(0x0a, at, end);
  }
  return to;
}
