export { freeStart } from './memory';

// x^300 + x^155 + x^117 + x^89 + 1 is a multiple of the CRC-32 polynomial, and so is its 128th power. A word of 128
// bits can therefore be dropped, without changing the checksum, by adding it to four later words.
const SPAN: usize = 16 * 300;
const FIRST: usize = 16 * 155;
const SECOND: usize = 16 * 117;
const THIRD: usize = 16 * 89;

function droppedAt(at: usize, kept: usize): v128 {
  return at < kept ? v128.load(at) : i8x16.splat(0);
}

/**
 * Reduces whole words, 300 or more, to 300 that have the same checksum from a register of zero, and gives their
 * address. They end where the input did.
 */
export function shorten(start: usize, end: usize): usize {
  const kept = end - SPAN;
  let back = start - SPAN;
  for (; back + SPAN < kept; back += 16) {
    const near = v128.xor(v128.load(back, FIRST), v128.load(back, SECOND));
    const far = v128.xor(v128.load(back, THIRD), v128.load(back));
    v128.store(back, v128.xor(v128.xor(near, far), v128.load(back, SPAN)), SPAN);
  }
  for (; back < kept; back += 16) {
    const near = v128.xor(droppedAt(back + FIRST, kept), droppedAt(back + SECOND, kept));
    const far = v128.xor(droppedAt(back + THIRD, kept), v128.load(back));
    v128.store(back, v128.xor(v128.xor(near, far), v128.load(back, SPAN)), SPAN);
  }
  return kept;
}
