// Works on one message at a time, which the caller writes at TEXT as UTF-8.

export { freeStart } from './memory';
export { rawLength, rawStart, writeRaw } from './pattern';
export { headerStart, linesStart, readQuickly } from './quick-record';

import { holdsAt, TEXT } from './message';

const LOWER = memory.data(8192 + 64, 16);
let size: usize = 0;

export function textStart(): usize {
  return TEXT;
}

/** Prepares a text for `firstWhere`, and tells whether it has only printable ASCII, tabs and line feeds. */
export function take(length: usize): bool {
  size = length;
  v128.store(TEXT + length, i8x16.splat(0x20));
  let unusual = i8x16.splat(0);
  for (let at: usize = 0; at < length; at += 16) {
    const bytes = v128.load(at, TEXT);
    const isCapital = i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(0x41)), i8x16.splat(26));
    v128.store(at, v128.or(bytes, v128.and(isCapital, i8x16.splat(0x20))), LOWER);
    const isSpacing = i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(0x09)), i8x16.splat(2));
    const isPrintable = i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(0x20)), i8x16.splat(0x5f));
    unusual = v128.or(unusual, v128.not(v128.or(isSpacing, isPrintable)));
  }
  return !v128.any_true(unusual);
}

function holds(literal: usize, length: usize): bool {
  if (length === 0 || length > size) return length === 0;
  const first = v128.load_splat<u8>(literal);
  const last = v128.load_splat<u8>(literal + length - 1);
  const lastStart = LOWER + size - length;
  for (let at = LOWER; at <= lastStart; at += 16) {
    const ends = v128.and(i8x16.eq(v128.load(at), first), i8x16.eq(v128.load(at + length - 1), last));
    for (let starts = i8x16.bitmask(ends); starts !== 0; starts &= starts - 1) {
      const start = at + ctz(starts);
      if (start <= lastStart && holdsAt(start, literal, length)) return true;
    }
  }
  return false;
}

/** The index of the first literal that the text holds, or lacks; else -1. Each is in lower case, after its length. */
export function firstWhere(isHeld: bool, list: usize, count: i32): i32 {
  for (let index = 0; index < count; index++) {
    const length = usize(load<u32>(list));
    if (holds(list + 4, length) === isHeld) return index;
    list += 4 + length;
  }
  return -1;
}
