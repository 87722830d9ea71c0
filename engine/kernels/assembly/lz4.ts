// The LZ4 block format. Both directions copy in steps of 16 bytes, and so touch up to 128 bytes past each end.

import { MIXER } from './hash';

export { freeStart } from './memory';
export { mayHold } from './sift';

const HASH_BITS = 12;
/** For each hash, the address where it was last seen. An empty slot points too far back to be a match. */
const TABLE = memory.data(4 << HASH_BITS, 16);
/** Where nothing matches, the search moves on by this much. */
const STEP: usize = 5;

const MIN_MATCH: usize = 4;
const DISTANCE_BITS: usize = 16;
/** The format ends a block with this many literals, and wants no match to start close to them. */
const LAST_LITERALS: usize = 5;
const LAST_MATCH_START: usize = 16;

/** Eight bytes are hashed: in logs, shorter matches cost more time than they save space. */
function slotOf(word: u64): usize {
  return TABLE + (usize((word * MIXER) >> (64 - HASH_BITS)) << 2);
}

function samePlaces(a: usize, b: usize): u64 {
  return u64(i8x16.bitmask(i8x16.eq(v128.load(a), v128.load(b))));
}

/** Up to 64, which ends most matches at once, with no branch to guess. */
function sameBytes(a: usize, b: usize): usize {
  const low = samePlaces(a, b) | (samePlaces(a + 16, b + 16) << 16);
  return usize(ctz(~(low | (samePlaces(a + 32, b + 32) << 32) | (samePlaces(a + 48, b + 48) << 48))));
}

/** Writes what a length has beyond the 15 that its token holds. */
function writeLength(to: usize, excess: usize): usize {
  for (; excess >= 255; excess -= 255) store<u8>(to++, 255);
  store<u8>(to, excess);
  return to + 1;
}

/** Gives the end of what it wrote. */
export function compress(start: usize, end: usize, to: usize): usize {
  memory.fill(TABLE, 0, 4 << HASH_BITS);
  const lastStart = end - LAST_MATCH_START;
  const lastEnd = end - LAST_LITERALS;
  let literals = start;
  let at = start;
  while (at < lastStart) {
    const word = load<u64>(at);
    const slot = slotOf(word);
    let earlier = usize(load<u32>(slot));
    store<u32>(slot, at);
    const distance = at - earlier;
    if (((load<u64>(earlier) ^ word) | u64(distance >> DISTANCE_BITS)) !== 0) {
      at += STEP;
      continue;
    }
    let stop = at;
    for (let same: usize = 64; same === 64 && stop < lastEnd; stop += same) same = sameBytes(stop, stop - distance);
    stop = min(stop, lastEnd);
    const before = usize(clz(load<u64>(at - 8) ^ load<u64>(earlier - 8)) >> 3);
    at -= min(before, min(at - literals, earlier - start));

    const count = at - literals;
    const length = stop - at - MIN_MATCH;
    store<u8>(to++, (min<usize>(count, 15) << 4) | min<usize>(length, 15));
    // Written whether or not it is kept, since a branch here would often be guessed wrongly.
    store<u8>(to, count - 15);
    to += usize(count >= 15);
    v128.store(to, v128.load(literals));
    v128.store(to, v128.load(literals, 16), 16);
    v128.store(to, v128.load(literals, 32), 32);
    if (count > 48) {
      to = writeLength(to - 1, count - 15);
      memory.copy(to, literals, count);
    }
    to += count;
    store<u16>(to, distance);
    store<u8>(to, length - 15, 2);
    to += 2 + usize(length >= 15);
    if (length >= 15 + 255) to = writeLength(to - 1, length - 15);
    at = literals = stop;
  }
  const count = end - literals;
  store<u8>(to++, min<usize>(count, 15) << 4);
  if (count >= 15) to = writeLength(to, count - 15);
  memory.copy(to, literals, count);
  return to + count;
}

/** Whether the block from `at` to `end` is valid and fills `start` to `full` exactly. */
export function expand(at: usize, end: usize, start: usize, full: usize): bool {
  let to = start;
  while (at < end) {
    const token = usize(load<u8>(at++));
    let count = token >> 4;
    let more = usize(load<u8>(at)) & -usize(count === 15);
    at += usize(count === 15);
    count += more;
    if (count <= 48) {
      v128.store(to, v128.load(at));
      v128.store(to, v128.load(at, 16), 16);
      v128.store(to, v128.load(at, 32), 32);
    } else {
      for (; more === 255 && at < end && count < full; count += more) more = load<u8>(at++);
      if (at + count > end || to + count > full) return false;
      memory.copy(to, at, count);
    }
    at += count;
    to += count;
    if (at >= end) return at === end && to === full;

    const distance = usize(load<u16>(at));
    let length = token & 15;
    more = usize(load<u8>(at, 2)) & -usize(length === 15);
    at += 2 + usize(length === 15);
    length += more + MIN_MATCH;
    for (; more === 255 && at < end && length < full; length += more) more = load<u8>(at++);
    const stop = to + length;
    if (stop > full || distance > to - start) return false;
    if (distance >= 16) {
      do {
        const from = to - distance;
        v128.store(to, v128.load(from));
        v128.store(to, v128.load(from, 16), 16);
        v128.store(to, v128.load(from, 32), 32);
        v128.store(to, v128.load(from, 48), 48);
        to += 64;
      } while (to < stop);
    } else if (distance === 0) return false;
    else for (; to < stop; to++) store<u8>(to, load<u8>(to - distance));
    to = stop;
  }
  return false;
}
