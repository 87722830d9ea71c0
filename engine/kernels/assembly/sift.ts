function isAt(at: usize, literal: usize, length: usize): bool {
  for (let index: usize = 0; index < length; index++)
    if ((load<u8>(at + index) | 0x20) !== (load<u8>(literal + index) | 0x20)) return false;
  return true;
}

/**
 * False only if the bytes hold the literal in no case, and could not once terminal codes and no-break spaces are
 * taken out. It reads past their end by the literal's length.
 */
export function mayHold(start: usize, end: usize, literal: usize, length: usize): bool {
  const half = length >> 1;
  const fold = i8x16.splat(0x20);
  const first = v128.or(v128.load_splat<u8>(literal), fold);
  const middle = v128.or(v128.load_splat<u8>(literal + half), fold);
  const last = v128.or(v128.load_splat<u8>(literal + length - 1), fold);
  const escape = i8x16.splat(0x1b);
  const noBreak = i8x16.splat(-0x60);
  for (let at = start; at < end; at += 16) {
    const bytes = v128.load(at);
    const ends = v128.and(i8x16.eq(v128.or(bytes, fold), first), i8x16.eq(v128.or(v128.load(at + length - 1), fold), last));
    const starts = v128.and(ends, i8x16.eq(v128.or(v128.load(at + half), fold), middle));
    const hiding = v128.or(i8x16.eq(bytes, escape), i8x16.eq(bytes, noBreak));
    if (!v128.any_true(v128.or(starts, hiding))) continue;
    if (at + ctz(i8x16.bitmask(hiding) | 0x10000) < min(at + 16, end)) return true;
    for (let places = i8x16.bitmask(starts); places !== 0; places &= places - 1) {
      const place = at + ctz(places);
      if (place + length <= end && isAt(place, literal, length)) return true;
    }
  }
  return false;
}
