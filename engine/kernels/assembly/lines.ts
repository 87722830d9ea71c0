import { kept } from './splat';

export { freeStart } from './memory';

let sawHighByte = false;
let sawEscape = false;

function placesOf(byte: v128, bytes: v128): u64 {
  return u64(u32(i8x16.bitmask(i8x16.eq(bytes, byte))));
}

/** Writes `base` plus the offset that follows each line feed, and gives how many. Zeros must follow the text. */
export function findLineEnds(start: usize, end: usize, base: usize, list: usize): usize {
  const feed = kept(0x0a);
  const escape = kept(0x1b);
  let allBits = i8x16.splat(0);
  let escapes = allBits;
  let to = list;
  for (let at = start; at < end; at += 64) {
    const a = v128.load(at);
    const b = v128.load(at, 16);
    const c = v128.load(at, 32);
    const d = v128.load(at, 48);
    allBits = v128.or(allBits, v128.or(v128.or(a, b), v128.or(c, d)));
    escapes = v128.or(escapes, v128.or(i8x16.eq(a, escape), i8x16.eq(b, escape)));
    escapes = v128.or(escapes, v128.or(i8x16.eq(c, escape), i8x16.eq(d, escape)));
    let feeds = placesOf(feed, a) | (placesOf(feed, b) << 16) | (placesOf(feed, c) << 32) | (placesOf(feed, d) << 48);
    const offset = base + at - start + 1;
    // The first is written whether or not it is there, since a branch here would often be guessed wrongly.
    do {
      store<u32>(to, offset + usize(ctz(feeds)));
      to += usize(feeds !== 0) << 2;
      feeds &= feeds - 1;
    } while (feeds !== 0);
  }
  sawHighByte = i8x16.bitmask(allBits) !== 0;
  sawEscape = i8x16.bitmask(escapes) !== 0;
  return (to - list) >> 2;
}

/** Whether the last text was ASCII, with no escape character. */
export function wasPlain(): bool {
  return !sawHighByte && !sawEscape;
}

/** Zeros must follow the text. */
export function countLineFeeds(start: usize, end: usize): i32 {
  const feed = kept(0x0a);
  let count = 0;
  for (let at = start; at < end; at += 64) {
    const low = placesOf(feed, v128.load(at)) | (placesOf(feed, v128.load(at, 16)) << 16);
    count += i32(popcnt(low | (placesOf(feed, v128.load(at, 32)) << 32) | (placesOf(feed, v128.load(at, 48)) << 48)));
  }
  return count;
}
