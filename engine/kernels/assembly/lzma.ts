// LZMA as the chunks of LZMA2 hold it, and xz's CRC-64. The names are those of the LZMA specification.

export { freeStart } from './memory';

const STATES: usize = 12;
/** States below this one follow a literal. */
const AFTER_MATCH: u32 = 7;
const POSITIONS: usize = 16;
/** Two choices, a tree of three bits for each position after each choice, and one of eight bits. */
const LENGTH_MODEL: usize = 2 * (2 + 2 * 8 * POSITIONS + 256);

// Offsets of the models, whose probabilities take two bytes each.
const IS_MATCH: usize = 0;
const IS_REP0_LONG: usize = IS_MATCH + 2 * STATES * POSITIONS;
const IS_REP: usize = IS_REP0_LONG + 2 * STATES * POSITIONS;
const IS_REP0: usize = IS_REP + 2 * STATES;
const IS_REP1: usize = IS_REP0 + 2 * STATES;
const IS_REP2: usize = IS_REP1 + 2 * STATES;
const SLOT: usize = IS_REP2 + 2 * STATES;
const SPECIAL: usize = SLOT + 2 * 4 * 64;
const ALIGN: usize = SPECIAL + 2 * 128;
const MATCH_LENGTH: usize = ALIGN + 2 * 16;
const REP_LENGTH: usize = MATCH_LENGTH + LENGTH_MODEL;
const LITERAL: usize = REP_LENGTH + LENGTH_MODEL;
const MODEL_BYTES: usize = LITERAL + 2 * 0x300 * 16;
const MODELS = memory.data(i32(MODEL_BYTES), 16);

const TOP: u32 = 1 << 24;
const CERTAIN: u32 = 1 << 11;

let input: usize = 0;
let range: u32 = 0;
let code: u32 = 0;
let state: u32 = 0;
let rep0: u32 = 0;
let rep1: u32 = 0;
let rep2: u32 = 0;
let rep3: u32 = 0;
let lc: u32 = 0;
let lpMask: u32 = 0;
let pbMask: u32 = 0;
let isValid = false;

export function setProperties(literalContext: u32, literalPosition: u32, positionBits: u32): void {
  lc = literalContext;
  lpMask = (1 << literalPosition) - 1;
  pbMask = (1 << positionBits) - 1;
}

export function resetState(): void {
  for (let at = MODELS; at < MODELS + MODEL_BYTES; at += 2) store<u16>(at, CERTAIN / 2);
  state = rep0 = rep1 = rep2 = rep3 = 0;
}

function normalize(): void {
  if (range >= TOP) return;
  range <<= 8;
  code = (code << 8) | load<u8>(input++);
}

function bit(model: usize): bool {
  normalize();
  const zero = u32(load<u16>(model, MODELS));
  const bound = (range >> 11) * zero;
  if (code < bound) {
    range = bound;
    store<u16>(model, zero + ((CERTAIN - zero) >> 5), MODELS);
    return false;
  }
  range -= bound;
  code -= bound;
  store<u16>(model, zero - (zero >> 5), MODELS);
  return true;
}

/**
 * A number below `limit`, from its highest bit down. With a `matched` of 0x100, other probabilities hold for as long as
 * its bits are those of `guess`. Such bits are hard to foretell, so there is no branch on them.
 */
function tree(model: usize, limit: u32, matched: u32, guess: u32): u32 {
  let width = range;
  let value = code;
  let symbol: u32 = 1;
  do {
    if (width < TOP) {
      width <<= 8;
      value = (value << 8) | load<u8>(input++);
    }
    guess <<= 1;
    const at = model + (usize(matched + (guess & matched) + symbol) << 1);
    const zero = u32(load<u16>(at, MODELS));
    const bound = (width >> 11) * zero;
    const ifOne = -u32(value >= bound);
    width = bound + (ifOne & (width - 2 * bound));
    value -= ifOne & bound;
    store<u16>(at, zero + (~ifOne & ((CERTAIN - zero) >> 5)) - (ifOne & (zero >> 5)), MODELS);
    symbol = 2 * symbol - ifOne;
    matched &= ~(guess ^ ifOne);
  } while (symbol < limit);
  range = width;
  code = value;
  return symbol - limit;
}

/** The same for a number whose lowest bit comes first. */
function reversedTree(model: usize, bits: u32): u32 {
  let reversed = tree(model, 1 << bits, 0, 0);
  let value: u32 = 0;
  for (; bits > 0; bits--, reversed >>= 1) value = (value << 1) | (reversed & 1);
  return value;
}

function directBits(bits: u32): u32 {
  let value: u32 = 0;
  for (; bits > 0; bits--) {
    normalize();
    range >>= 1;
    const ifOne = -u32(code >= range);
    code -= ifOne & range;
    value = 2 * value - ifOne;
  }
  return value;
}

function readLength(model: usize, position: usize): u32 {
  if (!bit(model)) return 2 + tree(model + 4 + 16 * position, 8, 0, 0);
  if (!bit(model + 2)) return 10 + tree(model + 4 + 16 * (POSITIONS + position), 8, 0, 0);
  return 18 + tree(model + 4 + 32 * POSITIONS, 256, 0, 0);
}

/** Less one, as `rep0` has it. */
function readDistance(length: u32): u32 {
  const slot = tree(SLOT + 128 * usize(min<u32>(length - 2, 3)), 64, 0, 0);
  if (slot < 4) return slot;
  const bits = (slot >> 1) - 1;
  const base = (2 | (slot & 1)) << bits;
  if (slot < 14) return base + reversedTree(SPECIAL + 2 * usize(base - slot), bits);
  return base + (directBits(bits - 4) << 4) + reversedTree(ALIGN, 4);
}

/** Leaves the distance in `rep0`, and gives the length. */
function readMatch(position: usize): u32 {
  const before = usize(state);
  const followsLiteral = state < AFTER_MATCH;
  if (!bit(IS_REP + 2 * before)) {
    state = followsLiteral ? 7 : 10;
    const length = readLength(MATCH_LENGTH, position);
    rep3 = rep2;
    rep2 = rep1;
    rep1 = rep0;
    rep0 = readDistance(length);
    return length;
  }
  if (bit(IS_REP0 + 2 * before)) {
    let distance = rep1;
    if (bit(IS_REP1 + 2 * before)) {
      distance = rep2;
      if (bit(IS_REP2 + 2 * before)) {
        distance = rep3;
        rep3 = rep2;
      }
      rep2 = rep1;
    }
    rep1 = rep0;
    rep0 = distance;
  } else if (!bit(IS_REP0_LONG + 2 * (before * POSITIONS + position))) {
    state = followsLiteral ? 9 : 11;
    return 1;
  }
  state = followsLiteral ? 8 : 11;
  return readLength(REP_LENGTH, position);
}

/**
 * Decodes the chunk from `from` to `end` into `to` up to `full`, and gives how far it came: all before that is decided
 * by those bytes alone. What was decoded before lies from `start` on, which is a multiple of 16 and follows a zero.
 */
export function decode(from: usize, end: usize, start: usize, to: usize, full: usize): usize {
  isValid = false;
  if (load<u8>(from) !== 0) return to;
  range = u32.MAX_VALUE;
  code = bswap<u32>(load<u32>(from, 1));
  input = from + 5;
  while (to < full) {
    const position = to & pbMask;
    if (!bit(IS_MATCH + 2 * (usize(state) * POSITIONS + position))) {
      const model = LITERAL + 2 * 0x300 * (((to & lpMask) << lc) + (usize(load<u8>(to - 1)) >> (8 - lc)));
      const byte = state < AFTER_MATCH ? tree(model, 256, 0, 0) : tree(model, 256, 0x100, load<u8>(to - rep0 - 1));
      if (input > end) return to;
      store<u8>(to++, byte);
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    const stop = to + readMatch(position);
    if (input > end || usize(rep0) >= to - start || stop > full) return to;
    const distance = usize(rep0) + 1;
    if (distance >= 16) for (; to < stop; to += 16) v128.store(to, v128.load(to - distance));
    else for (; to < stop; to++) store<u8>(to, load<u8>(to - distance));
    to = stop;
  }
  normalize();
  isValid = input === end && code === 0;
  return to;
}

/** Whether the last chunk filled its output with exactly its input. */
export function wasValid(): bool {
  return isValid;
}

const POLYNOMIAL: u64 = (u64(0xc96c5795) << 32) | u64(0xd7870f42);
/** For each place in a word of eight bytes, what each byte there adds. */
const SUMS = memory.data(8 * 256 * 8, 16);

for (let entry: usize = 0; entry < 8 * 256; entry++) {
  let sum = entry < 256 ? u64(entry) : load<u64>(SUMS + 8 * (entry - 256));
  for (let step = 0; step < 8; step++) sum = (sum >> 1) ^ (POLYNOMIAL & -(sum & 1));
  store<u64>(SUMS + 8 * entry, sum);
}

function sumOf(word: u64, place: usize): u64 {
  return load<u64>(SUMS + 8 * (256 * (7 - place) + (usize(word >> u64(8 * place)) & 0xff)));
}

export function crc64(at: usize, end: usize, before: u64): u64 {
  let sum = ~before;
  for (; at + 8 <= end; at += 8) {
    const word = sum ^ load<u64>(at);
    const low = sumOf(word, 0) ^ sumOf(word, 1) ^ sumOf(word, 2) ^ sumOf(word, 3);
    sum = low ^ (sumOf(word, 4) ^ sumOf(word, 5) ^ sumOf(word, 6) ^ sumOf(word, 7));
  }
  for (; at < end; at++) sum = (sum >> 8) ^ load<u64>(SUMS + 8 * (usize(sum ^ u64(load<u8>(at))) & 0xff));
  return ~sum;
}
