// Finds the lines that hold enough of any of very many quotes, in a time that hardly depends on how many.
// A word is a run of ASCII letters, in any case, with no digit beside it. Only its first 16 letters count.
// ../word-pairs.ts lays out the table of quotes.

import { MIXER } from './hash';
import { kept } from './splat';

export { freeStart } from './memory';

/** The line holds enough of this quote. `shape` is a hash of all its words. */
declare function held(lineStart: usize, shape: f64, quote: u32): void;

const SECOND_MIXER: u64 = (u64(0xc2b2ae3d) << 32) | 0x27d4eb4f;
const BACKSLASH: u8 = 0x5c;
const SIEVE_BITS = 17;
const DULL_BITS = 16;
const MEMO_BITS = 16;
const MAX_IN_MEMO: u32 = 5;
/** A longer line is told in pieces, which overlap by more than any quote. */
const MAX_WORDS: usize = 16_384;
const OVERLAP: usize = 1024;

/** A Bloom filter of the wanted pairs, which keeps the three bits of one in one word. */
const SIEVE = memory.data(4 << SIEVE_BITS, 64);
/** The shapes that hold no quote. Here and in `MEMOS`, what is overwritten is only worked out again. */
const DULL = memory.data(8 << DULL_BITS, 64);
const MEMOS = memory.data(32 << MEMO_BITS, 64);
/** A line's words, as 16 letters each. Most lines have a dull shape, and no more is done with theirs. */
const LETTERS = memory.data(16 * i32(MAX_WORDS), 64);
/** The hashes of a line's words and of its wanted pairs. */
const WORDS = memory.data(4 * i32(MAX_WORDS), 64);
const PAIRS = memory.data(4 * i32(MAX_WORDS), 64);
/** Marks for the same, by the top 16 bits of a hash. A chance mark only lets a line go on to be compared. */
const WORD_MARKS = memory.data(1 << 16, 64);
const PAIR_MARKS = memory.data(1 << 16, 64);
/** Sixteen bytes of ones, then sixteen of zeros. */
const FIRST_BYTES = memory.data<i64>([-1, -1, 0, 0], 16);

@unmanaged
class Quote {
  number!: u32;
  /** The last look-up that tested it. */
  tested!: u32;
  pairCount!: u32;
  pairsNeeded!: u32;
  wordCount!: u32;
  wordsNeeded!: u32;
}

/** How many quotes have enough of their pairs in a list of wanted pairs. A log repeats few such lists. */
@unmanaged
class Memo {
  pairsHash!: u64;
  count!: u32;
}

let table: usize = 0;
let lookUps: u32 = 0;
/** Of the line that is being looked up. */
let lineStart: usize = 0;
let lineShape: u64 = 0;
let holdsAny = false;

const numberAt = (list: usize, index: usize): u32 => load<u32>(list + (index << 2));
const pairsOf = (quote: Quote): usize => changetype<usize>(quote) + offsetof<Quote>();
const quotesOf = (memo: Memo): usize => changetype<usize>(memo) + offsetof<Memo>();
const wordsOf = (quote: Quote): usize => pairsOf(quote) + 4 * quote.pairCount;

function firstOf(letters: v128, length: usize): v128 {
  return v128.and(letters, v128.load(FIRST_BYTES + 16 - length));
}

function mixed(bytes: v128): u64 {
  return u64(i64x2.extract_lane(bytes, 0)) * MIXER + u64(i64x2.extract_lane(bytes, 1)) * SECOND_MIXER;
}

function hashOfLetters(letters: v128): u32 {
  const hash = mixed(letters);
  return u32(hash ^ (hash >> 32));
}

export function hashOfWord(at: usize, length: usize): u32 {
  return hashOfLetters(firstOf(v128.load(at), length));
}

export function hashOfPair(first: u32, second: u32): u32 {
  return u32((((u64(first) << 32) | second) * SECOND_MIXER) >> 32);
}

function slotOf(pair: u32): usize {
  return usize(pair >> (32 - SIEVE_BITS)) << 2;
}

function bitsOf(pair: u32): u32 {
  return (u32(1) << pair) | (u32(1) << (pair >> 5)) | (u32(1) << (pair >> 10));
}

export function useTable(start: usize, end: usize): void {
  table = start;
  for (let at = start + 4 * numberAt(start, numberAt(start, 0) + 1); at < end;) {
    const quote = changetype<Quote>(at);
    for (let index: u32 = 0; index < quote.pairCount; index++) {
      const pair = numberAt(pairsOf(quote), index);
      store<u32>(slotOf(pair), load<u32>(slotOf(pair), SIEVE) | bitsOf(pair), SIEVE);
    }
    at = wordsOf(quote) + 4 * quote.wordCount;
  }
}

function mark(marks: usize, list: usize, count: usize, value: u8): void {
  for (let index: usize = 0; index < count; index++) store<u8>(marks + (numberAt(list, index) >> 16), value);
}

function countMarked(marks: usize, list: usize, count: u32): u32 {
  let present: u32 = 0;
  for (let index: u32 = 0; index < count; index++) present += load<u8>(marks + (numberAt(list, index) >> 16));
  return present;
}

function dullSlot(hash: u64): usize {
  return DULL + (usize(hash >> (64 - DULL_BITS)) << 3);
}

function memoOf(pairsHash: u64): Memo {
  return changetype<Memo>(MEMOS + (usize(pairsHash >> (64 - MEMO_BITS)) << 5));
}

function testWords(quote: Quote): void {
  if (countMarked(WORD_MARKS, wordsOf(quote), quote.wordCount) < quote.wordsNeeded) return;
  holdsAny = true;
  held(lineStart, f64(lineShape >> 12), quote.number);
}

/** Tests the quotes that are filed under the line's pairs, and notes the first that have enough of those. */
function testFiled(memo: Memo, pairCount: usize): void {
  mark(PAIR_MARKS, PAIRS, pairCount, 1);
  lookUps++;
  memo.count = 0;
  for (let index: usize = 0; index < pairCount; index++) {
    const bucket = 1 + (numberAt(PAIRS, index) % numberAt(table, 0));
    for (let filed = numberAt(table, bucket); filed < numberAt(table, bucket + 1); filed++) {
      const quote = changetype<Quote>(table + 4 * numberAt(table, filed));
      if (quote.tested === lookUps) continue;
      quote.tested = lookUps;
      if (countMarked(PAIR_MARKS, pairsOf(quote), quote.pairCount) < quote.pairsNeeded) continue;
      if (memo.count < MAX_IN_MEMO) store<usize>(quotesOf(memo) + 4 * memo.count, changetype<usize>(quote));
      memo.count++;
      testWords(quote);
    }
  }
  mark(PAIR_MARKS, PAIRS, pairCount, 0);
}

/** Fills `WORDS` and `PAIRS`, and gives the number of wanted pairs. */
function hashWords(wordCount: usize): usize {
  let pairCount: usize = 0;
  let last: u32 = 0;
  for (let index: usize = 0; index < wordCount; index++) {
    const word = hashOfLetters(v128.load(index << 4, LETTERS));
    const pair = hashOfPair(last, word);
    const bits = bitsOf(pair);
    store<u32>(index << 2, word, WORDS);
    // It is written whether or not it is wanted, since a branch here would often be guessed wrongly.
    store<u32>(pairCount << 2, pair, PAIRS);
    pairCount += usize((load<u32>(slotOf(pair), SIEVE) & bits) === bits);
    last = word;
  }
  return pairCount;
}

function lookUp(wordCount: usize): void {
  const pairCount = hashWords(wordCount);
  if (pairCount === 0) return;
  let pairsHash: u64 = 1;
  for (let index: usize = 0; index < pairCount; index++)
    pairsHash = (rotl<u64>(pairsHash, 29) ^ u64(numberAt(PAIRS, index))) * SECOND_MIXER;
  const memo = memoOf(pairsHash);
  const isKnown = memo.pairsHash === pairsHash && memo.count <= MAX_IN_MEMO;
  if (isKnown && memo.count === 0) return;
  memo.pairsHash = pairsHash;
  mark(WORD_MARKS, WORDS, wordCount, 1);
  if (!isKnown) testFiled(memo, pairCount);
  else for (let at: u32 = 0; at < memo.count; at++) testWords(changetype<Quote>(numberAt(quotesOf(memo), at)));
  mark(WORD_MARKS, WORDS, wordCount, 0);
}

function endLine(start: usize, wordCount: usize, shape: u64): void {
  if (load<u64>(dullSlot(shape)) === shape) return;
  lineStart = start;
  lineShape = shape;
  holdsAny = false;
  lookUp(wordCount);
  if (!holdsAny) store<u64>(dullSlot(shape), shape);
}

/** How many of a run's first characters belong to an escape whose backslash stands before it. */
function escapeLength(at: usize): usize {
  const letter = load<u8>(at);
  if (letter === 0x6e || letter === 0x72 || letter === 0x74) return 1;
  return letter === 0x75 && load<u16>(at, 1) === 0x3030 ? 5 : 0;
}

/** A line feed and then zeros must follow the text. */
export function scan(start: usize, end: usize): void {
  const fold = kept(0x20);
  const firstLetter = kept(0x61);
  const letters = kept(26);
  const firstDigit = kept(0x30);
  const digits = kept(10);
  const feed = kept(0x0a);
  const odd = kept(0x9d);
  let from = start;
  let wordCount: usize = 0;
  let shape = i64x2.splat(0);
  let carry: u64 = 0;
  for (let chunk = start; chunk <= end; chunk += 64) {
    if (wordCount > MAX_WORDS - 64) {
      endLine(from, wordCount, mixed(shape));
      memory.copy(LETTERS, LETTERS + 16 * (wordCount - OVERLAP), 16 * OVERLAP);
      wordCount = OVERLAP;
    }
    let letterBits: u64 = 0;
    let digitBits: u64 = 0;
    let feedBits: u64 = 0;
    for (let part: usize = 0; part < 64; part += 16) {
      const bytes = v128.load(chunk + part);
      letterBits |= u64(i8x16.bitmask(i8x16.lt_u(i8x16.sub(v128.or(bytes, fold), firstLetter), letters))) << part;
      digitBits |= u64(i8x16.bitmask(i8x16.lt_u(i8x16.sub(bytes, firstDigit), digits))) << part;
      feedBits |= u64(i8x16.bitmask(i8x16.eq(bytes, feed))) << part;
    }
    const inRun = letterBits | digitBits;
    let places = (letterBits & ~((inRun << 1) | carry)) | feedBits;
    carry = inRun >> 63;
    for (; places !== 0; places &= places - 1) {
      let at = chunk + usize(ctz(places));
      if ((feedBits & places & (0 - places)) !== 0) {
        endLine(from, wordCount, mixed(shape));
        from = at + 1;
        wordCount = 0;
        shape = i64x2.splat(0);
        continue;
      }
      if (load<u8>(at - 1) === BACKSLASH) at += escapeLength(at);
      const lower = v128.or(v128.load(at), fold);
      const length = usize(ctz(~i8x16.bitmask(i8x16.lt_u(i8x16.sub(lower, firstLetter), letters))));
      if (length === 0 || u32(load<u8>(at + length)) - 0x30 < 10) continue;
      const word = firstOf(lower, length);
      v128.store(wordCount++ << 4, word, LETTERS);
      const stirred = i32x4.mul(v128.xor(shape, word), odd);
      shape = i8x16.shuffle(stirred, stirred, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2);
    }
  }
}
