// Finds the lines that hold enough of any of very many quotes, in a time that hardly depends on how many.
// A word is a run of ASCII letters, in any case, with no digit beside it. Only its first 16 letters count.
// ../word-pairs.ts lays out the table of quotes.

import { MIXER } from './hash';
import { kept } from './splat';

export { freeStart } from './memory';

/** A line has a wanted pair. `shape` is a hash of all its words. The host may answer by calling `lookUp`. */
declare function found(lineStart: usize, shape: f64): void;
/** The line holds enough of this quote. */
declare function held(quote: u32): void;

const SECOND_MIXER: u64 = (u64(0xc2b2ae3d) << 32) | 0x27d4eb4f;
const BACKSLASH: u8 = 0x5c;
const SIEVE_BITS = 17;
const DULL_BITS = 15;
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
/** The hashes of a line's words and of its wanted pairs, and a hash set of both. */
const WORDS = memory.data(4 * i32(MAX_WORDS), 64);
const PAIRS = memory.data(4 * i32(MAX_WORDS), 64);
const SET = memory.data(16 * i32(MAX_WORDS), 64);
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
let setMask: u32 = 0;
/** Of the line that was told last. */
let toldWords: usize = 0;
let toldPairs: usize = 0;
let toldShape: u64 = 0;
let toldPairsHash: u64 = 0;
let toldHoldsAny = false;

const numberAt = (list: usize, index: usize): u32 => load<u32>(list + (index << 2));
const pairsOf = (quote: Quote): usize => changetype<usize>(quote) + offsetof<Quote>();
const quotesOf = (memo: Memo): usize => changetype<usize>(memo) + offsetof<Memo>();
const wordsOf = (quote: Quote): usize => pairsOf(quote) + 4 * quote.pairCount;

function hashOfLetters(lower: v128, length: usize): u32 {
  const own = v128.and(lower, v128.load(FIRST_BYTES + 16 - length));
  const mixed = u64(i64x2.extract_lane(own, 0)) * MIXER + u64(i64x2.extract_lane(own, 1)) * SECOND_MIXER;
  return u32(mixed ^ (mixed >> 32));
}

export function hashOfWord(at: usize, length: usize): u32 {
  return hashOfLetters(v128.load(at), length);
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

/** Where the set has a hash, or would put it. */
function placeOf(hash: u32): usize {
  let index = (hash >> 8) & setMask;
  while (numberAt(SET, index) !== hash && numberAt(SET, index) !== 0) index = (index + 1) & setMask;
  return SET + 4 * index;
}

function addAll(list: usize, count: usize): void {
  for (let index: usize = 0; index < count; index++) store<u32>(placeOf(numberAt(list, index)), numberAt(list, index));
}

function countInSet(list: usize, count: u32): u32 {
  let present: u32 = 0;
  for (let index: u32 = 0; index < count; index++)
    present += u32(load<u32>(placeOf(numberAt(list, index))) === numberAt(list, index));
  return present;
}

function dullSlot(hash: u64): usize {
  return DULL + (usize(hash >> (64 - DULL_BITS)) << 3);
}

function memoOf(pairsHash: u64): Memo {
  return changetype<Memo>(MEMOS + (usize(pairsHash >> (64 - MEMO_BITS)) << 5));
}

function testWords(quote: Quote): void {
  if (countInSet(wordsOf(quote), quote.wordCount) < quote.wordsNeeded) return;
  toldHoldsAny = true;
  held(quote.number);
}

/** Tests the quotes that are filed under the line's pairs, and notes the first that have enough of those. */
function testFiled(memo: Memo): void {
  addAll(PAIRS, toldPairs);
  lookUps++;
  memo.pairsHash = toldPairsHash;
  memo.count = 0;
  for (let index: usize = 0; index < toldPairs; index++) {
    const bucket = 1 + (numberAt(PAIRS, index) % numberAt(table, 0));
    for (let filed = numberAt(table, bucket); filed < numberAt(table, bucket + 1); filed++) {
      const quote = changetype<Quote>(table + 4 * numberAt(table, filed));
      if (quote.tested === lookUps) continue;
      quote.tested = lookUps;
      if (countInSet(pairsOf(quote), quote.pairCount) < quote.pairsNeeded) continue;
      if (memo.count < MAX_IN_MEMO) store<usize>(quotesOf(memo) + 4 * memo.count, changetype<usize>(quote));
      memo.count++;
      testWords(quote);
    }
  }
}

/** Finds the quotes that the line which was told last holds. */
export function lookUp(): void {
  setMask = u32.MAX_VALUE >> clz(u32(2 * (toldWords + toldPairs)) - 1);
  memory.fill(SET, 0, 4 * (setMask + 1));
  addAll(WORDS, toldWords);
  toldHoldsAny = false;
  const memo = memoOf(toldPairsHash);
  if (memo.pairsHash !== toldPairsHash || memo.count > MAX_IN_MEMO) testFiled(memo);
  else for (let at: u32 = 0; at < memo.count; at++) testWords(changetype<Quote>(numberAt(quotesOf(memo), at)));
  if (!toldHoldsAny) store<u64>(dullSlot(toldShape), toldShape);
}

function tell(lineStart: usize, wordCount: usize, pairCount: usize, shape: u64): void {
  let pairs: u64 = 1;
  for (let index: usize = 0; index < pairCount; index++)
    pairs = (rotl<u64>(pairs, 29) ^ u64(numberAt(PAIRS, index))) * SECOND_MIXER;
  const memo = memoOf(pairs);
  if ((memo.pairsHash === pairs && memo.count === 0) || load<u64>(dullSlot(shape)) === shape) return;
  toldWords = wordCount;
  toldPairs = pairCount;
  toldShape = shape;
  toldPairsHash = pairs;
  found(lineStart, f64(shape >> 12));
}

/** Moves the end of a list to its start, and gives its new length. */
function keepEnd(list: usize, count: usize): usize {
  const length = min(count, OVERLAP);
  memory.copy(list, list + 4 * (count - length), 4 * length);
  return length;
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
  let lineStart = start;
  let wordCount: usize = 0;
  let pairCount: usize = 0;
  let last: u32 = 0;
  let shape: u64 = 0;
  let carry: u64 = 0;
  for (let chunk = start; chunk <= end; chunk += 64) {
    if (wordCount > MAX_WORDS - 64) {
      if (pairCount > 0) tell(lineStart, wordCount, pairCount, shape);
      wordCount = keepEnd(WORDS, wordCount);
      pairCount = keepEnd(PAIRS, pairCount);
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
        if (pairCount > 0) tell(lineStart, wordCount, pairCount, shape);
        lineStart = at + 1;
        wordCount = 0;
        pairCount = 0;
        last = 0;
        shape = 0;
        continue;
      }
      if (load<u8>(at - 1) === BACKSLASH) at += escapeLength(at);
      const lower = v128.or(v128.load(at), fold);
      const length = usize(ctz(~i8x16.bitmask(i8x16.lt_u(i8x16.sub(lower, firstLetter), letters))));
      if (length === 0 || u32(load<u8>(at + length)) - 0x30 < 10) continue;
      const word = hashOfLetters(lower, length);
      const pair = hashOfPair(last, word);
      const bits = bitsOf(pair);
      store<u32>(wordCount++ << 2, word, WORDS);
      // It is written whether or not it is wanted, since a branch here would often be guessed wrongly.
      store<u32>(pairCount << 2, pair, PAIRS);
      pairCount += usize((load<u32>(slotOf(pair), SIEVE) & bits) === bits);
      shape = (rotl<u64>(shape, 29) ^ word) * MIXER;
      last = word;
    }
  }
}
