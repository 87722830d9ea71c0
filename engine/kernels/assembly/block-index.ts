// Works on a whole block, which zeros must follow. kernels/block-index.ts reads what is written here.

import { find } from './message';
import { after, header } from './quick-fields';
import { readStamp } from './quick-stamp';
import { kept } from './splat';

export { freeStart } from './memory';
export { writeStarts } from './sift';

const GRAM_BITS = 14;
const GRAM_MIXER: u32 = 0x9e3779b1;
/** A byte for each slot, as setting one costs less than setting a bit. */
const SLOTS = memory.data(1 << GRAM_BITS, 16);

function mark(grams: v128, mixer: v128): void {
  const slots = i32x4.shr_u(i32x4.mul(grams, mixer), 32 - GRAM_BITS);
  store<u8>(i32x4.extract_lane(slots, 0), 0xff, SLOTS);
  store<u8>(i32x4.extract_lane(slots, 1), 0xff, SLOTS);
  store<u8>(i32x4.extract_lane(slots, 2), 0xff, SLOTS);
  store<u8>(i32x4.extract_lane(slots, 3), 0xff, SLOTS);
}

/** Letters in lower case, and one value for all digits, or random ids would fill every slot. */
function folded(bytes: v128, lower: v128, slash: v128, nine: v128): v128 {
  const small = v128.or(bytes, lower);
  return i8x16.max_u(small, v128.and(i8x16.gt_s(small, slash), nine));
}

/** Writes `size` bytes, with a bit set for the four bytes at each even offset. */
export function writeGrams(start: usize, end: usize, to: usize, size: usize): void {
  memory.fill(SLOTS, 0, 1 << GRAM_BITS);
  const lower = kept(0x20);
  const slash = kept(0x2f);
  const nine = kept(0x39);
  store<u32>(to, GRAM_MIXER);
  const mixer = v128.load_splat<u32>(to);
  for (let at = start; at < end; at += 16) {
    mark(folded(v128.load(at), lower, slash, nine), mixer);
    mark(folded(v128.load(at, 2), lower, slash, nine), mixer);
  }
  memory.fill(to, 0, size);
  for (let slot: usize = 0; slot < 1 << GRAM_BITS; slot += 16) {
    const at = to + ((slot >> 3) & (size - 1));
    store<u16>(at, load<u16>(at) | u16(i8x16.bitmask(v128.load(slot, SLOTS))));
  }
}

const UNREAD = 0;
const MAY_BE_PIECE = 1;
const INDENTED = 2;
const NEW_FORM = 3;
const FIRST_STEP: u64 = 4;

/** As in read/logs/whole-line.ts. A line that starts with a control or a byte order mark is read without that. */
function mayBePiece(start: usize, end: usize): bool {
  const first = load<u8>(start);
  if (first === 0 || first === 0x0d || first === 0xef || after(start, '{"log":') !== 0) return true;
  return load<u8>(start + 10) === 0x54 && load<u8>(find(0x20, start + 19, end) + 8) === 0x50;
}

/** Writes a code for each line, and gives their end. With `needsAll`, it gives zero at the first line that it cannot read. */
export function writeStamps(start: usize, end: usize, lines: i32, to: usize, needsAll: bool): usize {
  let before: i64 = 0;
  let form = -1;
  for (; lines > 0; lines--) {
    const next = find(0x0a, start, end);
    const lineEnd = next - usize(load<u8>(next - 1) === 0x0d);
    if (lineEnd > start && readStamp(start, lineEnd)) {
      const resolution = header.resolution;
      const own = i32(header.certainty) * 4 + i32(resolution > 1) + i32(resolution > 10) + i32(resolution > 100);
      if (own !== form) {
        store<u8>(to++, NEW_FORM);
        store<u8>(to++, (form = own));
      }
      const step = i64(header.time) - before;
      before += step;
      let code = u64((step << 1) ^ (step >> 63)) + FIRST_STEP;
      for (; code >= 0x80; code >>= 7) store<u8>(to++, u8(code) | 0x80);
      store<u8>(to++, u8(code));
    } else if (lineEnd > start && (load<u8>(start) === 0x20 || load<u8>(start) === 0x09)) store<u8>(to++, INDENTED);
    else if (needsAll) return 0;
    else store<u8>(to++, mayBePiece(start, lineEnd) ? MAY_BE_PIECE : UNREAD);
    start = min(next + 1, end);
  }
  return to;
}
