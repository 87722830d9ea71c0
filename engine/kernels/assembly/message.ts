/** There are zeros before it, for routines that look back. */
export const TEXT: usize = memory.data(128 + 8192 + 64, 16) + 128;

export function holdsAt(at: usize, literal: usize, length: usize): bool {
  for (let done: usize = 0; done < length; done += 16) {
    const same = usize(ctz(~i8x16.bitmask(i8x16.eq(v128.load(at + done), v128.load(literal + done)))));
    if (same < 16) return done + same >= length;
  }
  return true;
}

/** The address of the first such byte, or `end`. */
export function find(byte: u8, at: usize, end: usize): usize {
  const wanted = i8x16.splat(byte);
  for (; at < end; at += 16) {
    const places = i8x16.bitmask(i8x16.eq(v128.load(at), wanted));
    if (places !== 0) return min(at + ctz(places), end);
  }
  return end;
}

/** Gives the end of the copy, and may write up to 15 bytes past it. */
export function append(to: usize, start: usize, end: usize): usize {
  for (let at = start; at < end; at += 16) v128.store(to + at - start, v128.load(at));
  return to + end - start;
}
