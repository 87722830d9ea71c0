// Each function writes a scalar as JSON and moves past its lines, or gives false if it is not regular.

import {
  BACKSLASH,
  byteAt,
  isDash,
  line,
  lineEnd,
  lineIndex,
  nextIndent,
  nextLine,
  put,
  putEscaped,
  putLineBreaks,
  putRaw,
  putText,
  putWord,
  QUOTE,
  SPACE,
  TAB,
} from './yaml-lines';

export const APOSTROPHE: u32 = 0x27;
export const COLON: u32 = 0x3a;
const HASH: u32 = 0x23;
const DASH: u32 = 0x2d;
const PLUS: u32 = 0x2b;

/** Whether nothing is lost by reading it as a number. */
declare function isNumber(start: usize, end: usize): bool;

const INDICATORS = memory.data(256);
const INDICATOR_LIST = '?:,[]{}#&*!|>\'"%@` \t';
for (let index = 0; index < INDICATOR_LIST.length; index++)
  store<bool>(INDICATORS + INDICATOR_LIST.charCodeAt(index), true);

/** It gives a scalar another meaning when that starts with it. */
export function isIndicator(byte: u32): bool {
  return load<bool>(byte, INDICATORS);
}

export function isDigit(byte: u32): bool {
  return byte - 0x30 < 10;
}

export function equals(start: usize, end: usize, word: string): bool {
  if (end - start !== usize(word.length)) return false;
  for (let index = 0; index < word.length; index++) if (byteAt(start + index) !== word.charCodeAt(index)) return false;
  return true;
}

/** It has no `: `, comment or tab, and ends in no colon or space. */
export function isPlain(start: usize, end: usize): bool {
  if (byteAt(end - 1) === COLON || byteAt(end - 1) === SPACE) return false;
  for (let at = start; at < end; at += 16) {
    const bytes = v128.load(at);
    const next = v128.load(at, 1);
    const key = v128.and(i8x16.eq(bytes, i8x16.splat(0x3a)), i8x16.eq(next, i8x16.splat(0x20)));
    const comment = v128.and(i8x16.eq(bytes, i8x16.splat(0x20)), i8x16.eq(next, i8x16.splat(0x23)));
    const faults = i8x16.bitmask(v128.or(v128.or(key, comment), i8x16.eq(bytes, i8x16.splat(0x09))));
    if (faults !== 0) return at + ctz(faults) >= end;
  }
  return true;
}

function readsAsNumber(start: usize, end: usize): bool {
  if (end - start > 24 || !(isDigit(byteAt(start)) || byteAt(start) === DASH)) return false;
  let others = 0;
  let dots = 0;
  for (let at = start; at < end; at++) {
    const byte = byteAt(at);
    if (byte === 0x2e) dots++;
    else if (byte === DASH || byte === PLUS || byte === 0x65) others++;
    else if (!isDigit(byte)) return false;
  }
  if (dots + others === 0 && end - start <= 15) return byteAt(start) !== 0x30 || end - start === 1;
  return dots <= 1 && isNumber(start, end);
}

function putTyped(start: usize, end: usize): bool {
  if (readsAsNumber(start, end)) putRaw(start, end);
  else if (end - start > 5) return false;
  else if (equals(start, end, 'true') || equals(start, end, 'True') || equals(start, end, 'TRUE')) putWord('true');
  else if (equals(start, end, 'false') || equals(start, end, 'False') || equals(start, end, 'FALSE')) putWord('false');
  else if (
    equals(start, end, 'null') ||
    equals(start, end, 'Null') ||
    equals(start, end, 'NULL') ||
    equals(start, end, '~')
  )
    putWord('null');
  else return false;
  return true;
}

function putFold(breaks: i32): void {
  if (breaks === 0) put(SPACE);
  putLineBreaks(breaks);
}

function plain(start: usize, parent: i32): bool {
  const end = lineEnd;
  if (!isPlain(start, end)) return false;
  nextLine();
  let from = lineIndex;
  if (nextIndent() <= parent && putTyped(start, end)) return true;
  put(QUOTE);
  putText(start, end);
  for (let indent = nextIndent(); indent > parent; indent = nextIndent()) {
    const more = line + indent;
    if (more === lineEnd || byteAt(more) === HASH || !isPlain(more, lineEnd)) return false;
    putFold(lineIndex - from);
    putText(more, lineEnd);
    nextLine();
    from = lineIndex;
  }
  put(QUOTE);
  return true;
}

/** The quote that ends a scalar on this line, or the line's end; one before that if a backslash ends the line. */
export function endOfQuoted(at: usize, quote: u32): usize {
  for (; at < lineEnd; at++) {
    const byte = byteAt(at);
    if (quote === QUOTE && byte === BACKSLASH) {
      if (at + 1 === lineEnd) break;
      at++;
    } else if (byte === quote) {
      if (quote === QUOTE || byteAt(at + 1) !== quote) break;
      at++;
    }
  }
  return at;
}

/** The value of so many hexadecimal digits, or -1. */
function hexAt(at: usize, digits: usize, end: usize): i32 {
  if (at + digits > end) return -1;
  let value = 0;
  for (const last = at + digits; at < last; at++) {
    const byte = byteAt(at);
    if (!isDigit(byte) && (byte | 0x20) - 0x61 >= 6) return -1;
    value = (value << 4) | i32(isDigit(byte) ? byte - 0x30 : (byte | 0x20) - 0x57);
  }
  return value;
}

function putCodePoint(code: i32): void {
  if (code > 0xffff) putCodePoint(0xd7c0 + (code >> 10));
  const unit = code > 0xffff ? 0xdc00 | (code & 0x3ff) : code;
  putWord('\\u');
  for (let shift = 12; shift >= 0; shift -= 4) put('0123456789abcdef'.charCodeAt((unit >> shift) & 15));
}

/** Each letter, and then what it stands for. JSON has none of these. */
const ESCAPES = '0\u0000a\u0007v\u000be\u001bN\u0085_\u00a0L\u2028P\u2029';

function escapedBy(sign: u32): i32 {
  for (let index = 0; index < ESCAPES.length; index += 2)
    if (sign === ESCAPES.charCodeAt(index)) return ESCAPES.charCodeAt(index + 1);
  return -1;
}

/** False for an escape that YAML does not have. */
export function putUnquoted(at: usize, end: usize, quote: u32): bool {
  for (; at < end; at++) {
    const byte = byteAt(at);
    if (quote === APOSTROPHE || byte !== BACKSLASH) {
      putEscaped(byte);
      at += usize(quote === APOSTROPHE && byte === APOSTROPHE);
      continue;
    }
    const sign = byteAt(++at);
    if (isOneOf(sign, ' "\\/bfnrt')) {
      if (sign !== SPACE) put(BACKSLASH);
      put(sign);
      continue;
    }
    const digits: usize = sign === 0x78 ? 2 : sign === 0x75 ? 4 : sign === 0x55 ? 8 : 0;
    const code = digits === 0 ? escapedBy(sign) : hexAt(at + 1, digits, end);
    if (code < 0 || code > 0x10ffff) return false;
    putCodePoint(code);
    at += digits;
  }
  return true;
}

function isOneOf(byte: u32, characters: string): bool {
  for (let index = 0; index < characters.length; index++) if (byte === characters.charCodeAt(index)) return true;
  return false;
}

function quoted(start: usize, quote: u32, parent: i32): bool {
  put(QUOTE);
  for (;;) {
    const end = endOfQuoted(start, quote);
    const closes = end < lineEnd && byteAt(end) === quote;
    const joins = end < lineEnd && !closes;
    const last = byteAt(lineEnd - 1);
    if (closes ? end + 1 !== lineEnd : last === SPACE || last === TAB) return false;
    if (!putUnquoted(start, end, quote)) return false;
    nextLine();
    if (closes) break;
    const from = lineIndex;
    const indent = nextIndent();
    start = line + indent;
    if (indent <= parent || start === lineEnd || byteAt(start) === TAB || (joins && lineIndex > from)) return false;
    if (!joins) putFold(lineIndex - from);
  }
  put(QUOTE);
  return true;
}

/** `at` is just after the bar. */
function literal(at: usize, parent: i32): bool {
  const stated = byteAt(at) - 0x31 < 9 ? i32(byteAt(at++) - 0x30) : 0;
  const chomping = byteAt(at) === DASH || byteAt(at) === PLUS ? byteAt(at++) : 0;
  if (at !== lineEnd) return false;
  nextLine();
  let written = lineIndex;
  const found = nextIndent();
  const indent = stated > 0 ? parent + stated : found;
  if (found <= parent || found < indent || line + found === lineEnd) return false;
  put(QUOTE);
  let endsEmpty = false;
  while (nextIndent() >= indent) {
    putLineBreaks(lineIndex - written);
    putText(line + indent, lineEnd);
    endsEmpty = line + indent === lineEnd;
    written = lineIndex;
    nextLine();
  }
  putLineBreaks(chomping === DASH ? 0 : chomping === PLUS ? lineIndex - written : 1);
  put(QUOTE);
  return !endsEmpty;
}

/** The scalar that starts at `start` on the current line. Its further lines are indented beyond `parent`. */
export function scalar(start: usize, parent: i32): bool {
  if (start >= lineEnd) return false;
  const first = byteAt(start);
  if (!isIndicator(first)) return !isDash(start) && plain(start, parent);
  if (first === QUOTE || first === APOSTROPHE) return quoted(start + 1, first, parent);
  if (first === 0x7c) return literal(start + 1, parent);
  if (!equals(start, lineEnd, '{}') && !equals(start, lineEnd, '[]')) return false;
  putRaw(start, lineEnd);
  nextLine();
  return true;
}
