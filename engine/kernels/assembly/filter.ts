// Finds many patterns at once. Two sieves each pass a few places, and only there are patterns compared.
// A pattern is a string of symbols: an ASCII character, or the number of a class of bytes plus 128.

import { MIXER } from './hash';

export { freeStart } from './memory';

/** Setting this bit makes ASCII letters lower case. It also merges a few symbols, which only over-selects. */
const FOLD: u32 = 0x20;
const FOLD_WORD: u64 = (u64(0x20202020) << 32) | 0x20202020;
const FIRST_CLASS: u32 = 128;
/** For each class, whether each byte is in it. */
const CLASSES = memory.data(32 * 256);

declare function found(pattern: u32, at: usize): void;

/** The caller lays these out one after another, and reads and writes their fields. */
@unmanaged
class Pattern {
  symbols!: usize;
  length!: u32;
  /** Where the part by which it is looked for ends. Zero when it is not wanted. */
  keyEnd!: u32;
  falseAlarms!: u32;
}

/** A pattern that may be where a sieve stopped. */
@unmanaged
class Candidate {
  /** The address of another, or zero. */
  next!: usize;
  pattern!: Pattern;
  /** How far before that place it would start. */
  lead!: u32;
}

let patterns: usize = 0;
let freeCandidate: usize = 0;

function addCandidate(list: usize, pattern: Pattern, lead: u32): void {
  const candidate = changetype<Candidate>(freeCandidate);
  freeCandidate += offsetof<Candidate>();
  candidate.next = load<usize>(list);
  candidate.pattern = pattern;
  candidate.lead = lead;
  store<usize>(list, changetype<usize>(candidate));
}

function accepts(symbol: u32, byte: u32): bool {
  return symbol < FIRST_CLASS
    ? (byte | FOLD) === (symbol | FOLD)
    : load<bool>(CLASSES + ((symbol - FIRST_CLASS) << 8) + byte);
}

function compare(list: usize, at: usize): void {
  for (let next = load<usize>(list); next !== 0; next = changetype<Candidate>(next).next) {
    const candidate = changetype<Candidate>(next);
    const pattern = candidate.pattern;
    const symbols = pattern.symbols;
    const length = pattern.length;
    const start = at - candidate.lead;
    let index: u32 = 0;
    while (index < length && accepts(load<u8>(symbols + index), load<u8>(start + index))) index++;
    if (index < length) pattern.falseAlarms++;
    else found(u32((changetype<usize>(pattern) - patterns) / offsetof<Pattern>()), start);
  }
}

// The first sieve is for literals of 11 bytes or more. Of any 11 bytes, 8 start at a multiple of 4.

const GRAM_BITS = 14;
/** For each slot, the bits of a hash that none of its grams has. */
const GRAM_MISFITS = memory.data(4 << GRAM_BITS, 64);
const GRAM_LISTS = memory.data(4 << GRAM_BITS, 64);

function gramHash(at: usize): u64 {
  return (load<u64>(at) | FOLD_WORD) * MIXER;
}

function gramSlot(hash: u64): usize {
  return usize(hash >> (64 - GRAM_BITS)) << 2;
}

function gramBits(hash: u64): u32 {
  return u32(hash >> (32 - GRAM_BITS));
}

function indexLong(pattern: Pattern): void {
  for (let lead = pattern.keyEnd - 11; lead <= pattern.keyEnd - 8; lead++) {
    const hash = gramHash(pattern.symbols + lead);
    const slot = gramSlot(hash);
    store<u32>(GRAM_MISFITS + slot, load<u32>(GRAM_MISFITS + slot) & ~gramBits(hash));
    addCandidate(GRAM_LISTS + slot, pattern, lead);
  }
}

function passesGram(at: usize): bool {
  const hash = gramHash(at);
  return (load<u32>(gramSlot(hash), GRAM_MISFITS) & gramBits(hash)) === 0;
}

/** Gives the next multiple of 16 where a gram passes. It calls nothing, so all that it uses stays in registers. */
function nextGrams(at: usize, end: usize): usize {
  for (; at < end; at += 16)
    if (passesGram(at) || passesGram(at + 4) || passesGram(at + 8) || passesGram(at + 12)) break;
  return at;
}

function scanLong(start: usize, end: usize): void {
  for (let group = nextGrams(start, end); group < end; group = nextGrams(group + 16, end)) {
    for (let at = group; at < group + 16; at += 4) if (passesGram(at)) compare(GRAM_LISTS + gramSlot(gramHash(at)), at);
  }
}

// The second sieve, for all other patterns, is a shift-or over pairs of bytes. The patterns share four buckets, by
// length. A pair's entry has a bit for each bucket and each of the last 8 places, set if no pattern has it there.

const CODES: u32 = 64;
const PAIR_MISFITS = memory.data(4 * 64 * 64, 64);
const PAIR_LISTS = memory.data(4 * 64 * 64, 64);
const STRIP: usize = 2048;
/** The slot of each pair in a strip of text. */
const SLOTS = memory.data(2 * 2048, 64);
/** For each symbol, the codes that it accepts. */
const SYMBOL_CODES = memory.data(8 * 160, 8);

/** Six bits of a byte, which ignore case and tell digits from letters. */
function codeOf(byte: u32): u32 {
  return (byte & 0x1f) | ((byte & 0x40) >> 1);
}

function codesAt(at: usize): v128 {
  const bytes = v128.load(at);
  return v128.or(v128.and(bytes, i8x16.splat(0x1f)), v128.and(i16x8.shr_u(bytes, 1), i8x16.splat(0x20)));
}

function codesOf(symbol: u32): u64 {
  const known = SYMBOL_CODES + (symbol << 3);
  let codes = load<u64>(known);
  if (codes !== 0) return codes;
  for (let byte: u32 = 0; byte < 256; byte++) if (accepts(symbol, byte)) codes |= u64(1) << codeOf(byte);
  store<u64>(known, codes);
  return codes;
}

function indexShort(pattern: Pattern): void {
  const keyEnd = pattern.keyEnd;
  const bucket = u32(keyEnd >= 5) + u32(keyEnd >= 6) + u32(keyEnd >= 8);
  for (let back: u32 = 0; back < 8; back++) {
    const bit = u32(1) << (4 * (7 - back) + bucket);
    const last = pattern.symbols + keyEnd - 1 - back;
    if (back + 1 >= keyEnd) {
      anyPair |= bit;
      continue;
    }
    for (let firsts = codesOf(load<u8>(last - 1)); firsts !== 0; firsts &= firsts - 1) {
      for (let seconds = codesOf(load<u8>(last)); seconds !== 0; seconds &= seconds - 1) {
        const slot = usize((ctz(seconds) << 8) | (ctz(firsts) << 2));
        store<u32>(PAIR_MISFITS + slot, load<u32>(PAIR_MISFITS + slot) & ~bit);
        if (back === 0) addCandidate(PAIR_LISTS + slot, pattern, keyEnd - 2);
      }
    }
  }
}

/** The bits of the places that lie before some pattern of a bucket. */
let anyPair: u32 = 0;
/** The shift-or's state. Bits 28 to 59 are clear where a bucket passed at one of the last 8 pairs. */
let state: u64 = 0;

function misfitsOf(slots: usize): u64 {
  return u64(load<u32>(load<u16>(slots, SLOTS), PAIR_MISFITS));
}

/** Gives the next group of 8 slots in which a bucket passes. */
function nextPairs(at: usize, end: usize): usize {
  let bits = state;
  for (; at < end; at += 16) {
    const first =
      (misfitsOf(at) << 28) | (misfitsOf(at + 2) << 24) | (misfitsOf(at + 4) << 20) | (misfitsOf(at + 6) << 16);
    const second =
      (misfitsOf(at + 8) << 12) | (misfitsOf(at + 10) << 8) | (misfitsOf(at + 12) << 4) | misfitsOf(at + 14);
    bits = (bits << 32) | first | second;
    if (i32(bits >> 28) !== -1) break;
  }
  state = bits;
  return at;
}

function scanShort(start: usize, end: usize): void {
  state = 0;
  for (let strip = start; strip < end; strip += STRIP) {
    const length = min(STRIP, end - strip);
    for (let at: usize = 0; at < length; at += 16) {
      const firsts = i16x8.shl(codesAt(strip + at), 2);
      const seconds = codesAt(strip + at + 1);
      v128.store(
        2 * at,
        v128.shuffle<u8>(firsts, seconds, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
        SLOTS,
      );
      v128.store(
        2 * at + 16,
        v128.shuffle<u8>(firsts, seconds, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
        SLOTS,
      );
    }
    for (let group = nextPairs(0, 2 * length); group < 2 * length; group = nextPairs(group + 16, 2 * length)) {
      for (let passed = ~u32(state >> 28); passed !== 0;) {
        const pair = clz(passed) >> 2;
        passed &= ~(u32(0xf0000000) >> (4 * pair));
        compare(PAIR_LISTS + load<u16>(group + 2 * pair, SLOTS), strip + (group >> 1) + pair);
      }
    }
  }
}

export function classStart(): usize {
  return CLASSES;
}

/** Sets both sieves for the wanted patterns, using memory from `spare` on. */
export function prepare(table: usize, count: u32, spare: usize): void {
  patterns = table;
  freeCandidate = spare;
  anyPair = 0;
  memory.fill(GRAM_MISFITS, 0xff, 4 << GRAM_BITS);
  memory.fill(GRAM_LISTS, 0, 4 << GRAM_BITS);
  memory.fill(PAIR_MISFITS, 0xff, 4 * CODES * CODES);
  memory.fill(PAIR_LISTS, 0, 4 * CODES * CODES);
  for (let index: u32 = 0; index < count; index++) {
    const pattern = changetype<Pattern>(table + index * offsetof<Pattern>());
    if (pattern.keyEnd >= 11) indexLong(pattern);
    else if (pattern.keyEnd > 0) indexShort(pattern);
  }
  for (let slot = PAIR_MISFITS; slot < PAIR_MISFITS + 4 * CODES * CODES; slot += 4)
    store<u32>(slot, load<u32>(slot) & ~anyPair);
}

export function scan(start: usize, end: usize): void {
  scanLong(start, end);
  scanShort(start, end);
}
