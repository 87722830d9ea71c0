// Of a structured record, the message and the error say what happened; the other fields only say to what.

import { append, find, TEXT } from './message';

export const QUOTE: u8 = 0x22;
const EQUALS: u8 = 0x3d;
const MAX_LINE: usize = 600;
const ERROR_REACH: usize = 4000;
const MAX_KEY: usize = 61;

export const MAIN_TEXT = memory.data(16 + 2 * 600 + 64, 16) + 16;

export function isLetter(byte: u32): bool {
  return (byte | 0x20) - 0x61 < 26;
}

function isInKey(byte: u32): bool {
  // `-`, `.`, `/` and the digits are neighbours.
  return isLetter(byte) || byte - 0x2d < 13 || byte === 0x5f;
}

function isBlank(byte: u32): bool {
  return byte === 0x20 || byte === 0x09;
}

function isSpace(byte: u32): bool {
  return byte === 0x20 || byte - 0x09 < 5;
}

function beforeQuote(at: usize): usize {
  return at - usize(load<u8>(at - 1) === QUOTE);
}

export function endsWith(end: usize, word: string): bool {
  const length = word.length;
  for (let index = 0; index < length; index++)
    if (load<u8>(end - length + index) !== word.charCodeAt(index)) return false;
  return true;
}

/** Where the key before an equals sign starts, or zero. */
function keyStart(equals: usize): usize {
  const end = beforeQuote(equals);
  let start = end;
  while (end - start <= MAX_KEY && isInKey(load<u8>(start - 1))) start--;
  return start < end && end - start <= MAX_KEY && isLetter(load<u8>(start)) ? start : 0;
}

/** Where the first field starts, with the quote and blanks before it; or zero. */
function firstField(end: usize): usize {
  for (let equals = find(EQUALS, TEXT, end); equals < end; equals = find(EQUALS, equals + 1, end)) {
    const key = keyStart(equals);
    if (key <= TEXT + 1) continue;
    const opening = beforeQuote(key);
    const before = load<u8>(opening - 1);
    const earlier = load<u8>(opening - 2);
    if (opening > TEXT + 2 && isBlank(before) && (isBlank(earlier) || earlier === QUOTE)) return opening - 2;
    if (opening > TEXT + 1 && (isBlank(before) || before === QUOTE)) return opening - 1;
    if (opening < key) return opening;
  }
  return 0;
}

/** Where the value of the error field starts, or zero. `output` is where the kubelet says why a probe failed. */
function errorValue(end: usize): usize {
  for (let equals = find(EQUALS, TEXT, end); equals + 1 < end; equals = find(EQUALS, equals + 1, end)) {
    if (load<u8>(equals + 1) !== QUOTE) continue;
    const key = beforeQuote(equals);
    const length = endsWith(key, 'err') ? 3 : endsWith(key, 'error') ? 5 : endsWith(key, 'output') ? 6 : 0;
    const before = load<u8>(beforeQuote(key - length) - 1);
    if (length > 0 && (isSpace(before) || before === 0x2f)) return equals + 2;
  }
  return 0;
}

/** Where a quoted value ends: at the quote before the next field, or at the last. */
function valueEnd(start: usize, end: usize): usize {
  for (let equals = find(EQUALS, start, end); equals < end; equals = find(EQUALS, equals + 1, end)) {
    const key = keyStart(equals);
    if (key === 0) continue;
    const close = beforeQuote(key) - 2;
    if (close >= start && load<u8>(close) === QUOTE && isSpace(load<u8>(close + 1))) return close;
  }
  // A terminal pads what is copied from it.
  while (end > start && isBlank(load<u8>(end - 1))) end--;
  return end > start ? beforeQuote(end) : end;
}

/** A cut leaves no part of a character. */
function lineEnd(start: usize, end: usize): usize {
  let stop = find(0x0a, start, min(end, start + MAX_LINE));
  while (stop < end && stop > start && (load<u8>(stop) & 0xc0) === 0x80) stop--;
  return stop;
}

/** Writes the main part of the text at MAIN_TEXT, and gives its end. */
export function writeMainText(length: usize): usize {
  const end = TEXT + length;
  const firstEnd = lineEnd(TEXT, end);
  const error = errorValue(min(end, TEXT + ERROR_REACH));
  const isQuoted = firstEnd > TEXT && load<u8>(TEXT) === QUOTE;
  const field = error !== 0 || isQuoted ? firstField(firstEnd) : 0;
  if (field === 0) return append(MAIN_TEXT, TEXT, firstEnd);
  let to = append(MAIN_TEXT, TEXT, field + usize(isQuoted && load<u8>(field) === QUOTE));
  if (error === 0) return to;
  const label = ' err="';
  for (let index = 0; index < label.length; index++) store<u8>(to++, label.charCodeAt(index));
  to = append(to, error, valueEnd(error, lineEnd(error, end)));
  store<u8>(to, QUOTE);
  return to + 1;
}
