// The first step from a message to its pattern: each variable word, and each quoted name, becomes <*>.

import { endsWith, MAIN_TEXT, isLetter, QUOTE, writeMainText } from './main-text';
import { MIXER } from './hash';

/** A raw pattern ends with the word that takes it this far. */
const MAX_RAW: usize = 480;
const RAW = memory.data(480 + 2 * 600 + 64, 16);
const ANY: u32 = 0x3e2a3c;

const LETTER: u8 = 1;
const DIGIT: u8 = 2;
const JOINER: u8 = 4;
const DASH: u8 = 8;
const CONSONANT: u8 = 16;
const KINDS = memory.data(256);

function mark(characters: string, kind: u8): void {
  for (let index = 0; index < characters.length; index++) {
    const entry = KINDS + characters.charCodeAt(index);
    store<u8>(entry, load<u8>(entry) | kind);
  }
}

for (let byte: u32 = 0; byte < 256; byte++) if (isLetter(byte) || byte >= 0x80) store<u8>(KINDS + byte, LETTER);
mark('0123456789', DIGIT);
mark('-_./:@%+?&~\\', JOINER);
mark('-', DASH);
mark('bcdfghjklmnpqrstvwxz', CONSONANT);

/** Whether a word with a digit is not variable. */
declare function isTerm(start: usize, end: usize): bool;

function kindAt(at: usize): u8 {
  return load<u8>(load<u8>(at), KINDS);
}

/** Kubernetes makes up suffixes from consonants and digits. */
function isGenerated(start: usize, end: usize): bool {
  for (let dash = start; dash + 6 <= end; dash++) {
    if (!(kindAt(dash) & DASH)) continue;
    let stop = dash + 1;
    while (stop < end && kindAt(stop) & CONSONANT) stop++;
    const next = load<u8>(stop);
    if (stop === dash + 6 && (stop === end || next === 0x2f || next === 0x5f || next === 0x2e || next === 0x3a))
      return true;
  }
  return false;
}

function isVariable(start: usize, end: usize, kinds: u8): bool {
  if (!(kinds & DIGIT)) return (kinds & DASH) !== 0 && isGenerated(start, end);
  // Only to spare most ids the question: a term is a short word, or starts with v, or ends in .io.
  const mayBeTerm = (end - start <= 6 && isLetter(load<u8>(start))) || load<u8>(start) === 0x76 || endsWith(end, '.io');
  return !mayBeTerm || !isTerm(start, end);
}

/** The address of the closing quote when one word is quoted from `at`, or zero. */
function quotedName(at: usize, end: usize): usize {
  if (at === MAIN_TEXT || kindAt(at - 1) & (LETTER | DIGIT) || endsWith(at, 'err=') || endsWith(at, 'reason='))
    return 0;
  for (let close = at + 1; close < end && load<u8>(close) > 0x20; close++) {
    if (load<u8>(close) === load<u8>(at)) return close > at + 1 && load<u8>(close + 1) !== 0x3d ? close : 0;
  }
  return 0;
}

let rawEnd: usize = 0;

function hashOfRaw(): f64 {
  store<u64>(rawEnd, 0);
  let hash = u64(rawEnd - RAW);
  for (let at = RAW; at < rawEnd; at += 8) {
    hash = (hash ^ load<u64>(at)) * MIXER;
    hash ^= hash >> 29;
  }
  return f64(i64((hash * MIXER) >> 12));
}

/** Writes the raw pattern of the text, and gives a 52-bit hash of it. */
export function writeRaw(length: usize): f64 {
  const end = writeMainText(length);
  store<u8>(end, 0);
  let to = RAW;
  for (let at = MAIN_TEXT; at < end && to < RAW + MAX_RAW;) {
    const byte = load<u8>(at);
    if (byte <= 0x20) {
      while (at < end && load<u8>(at) <= 0x20) at++;
      store<u8>(to++, 0x20);
    } else if (kindAt(at) === 0) {
      const close = byte === QUOTE || byte === 0x27 ? quotedName(at, end) : 0;
      store<u8>(to++, byte);
      if (close !== 0) {
        store<u32>(to, ANY | (u32(byte) << 24));
        to += 4;
      }
      at = max(at, close) + 1;
    } else {
      const start = at;
      const wordStart = to;
      let kinds: u8 = 0;
      for (let kind = kindAt(at); kind !== 0; kind = kindAt(++at)) {
        kinds |= kind;
        store<u8>(to++, load<u8>(at));
      }
      if (!(kinds & (DIGIT | DASH))) continue;
      let stop = at;
      while (stop > start && kindAt(stop - 1) & JOINER) stop--;
      if (!isVariable(start, stop, kinds)) continue;
      store<u32>(wordStart, ANY);
      for (to = wordStart + 3; stop < at; stop++) store<u8>(to++, load<u8>(stop));
    }
  }
  rawEnd = to;
  return hashOfRaw();
}

export function rawStart(): usize {
  return RAW;
}

export function rawLength(): usize {
  return rawEnd - RAW;
}
