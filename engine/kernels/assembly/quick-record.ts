// Reads a record of one line in one of the commonest formats, as read/logs/ would. It declines whatever is unusual
// in any way, by giving zero.

import { append, find, TEXT } from './message';
import {
  after,
  closingQuote,
  ERROR,
  header,
  INFO,
  isWord,
  levelOfWord,
  NO_LEVEL,
  offerTime,
  WARNING,
} from './quick-fields';
import { readJson } from './quick-json';
import { hasZone, isDigit, isoTimeAt, klogTimeAt, syslogTimeAt } from './quick-time';

const MAX_LINE: usize = 4000;
const MAX_KLOG_SOURCE: usize = 160;
const SPACE: u8 = 0x20;
const BACKSLASH: u8 = 0x5c;
const LINES: usize = memory.data(64 + 16 * 1024 + 128, 64) + 64;

function afterName(at: usize, most: usize): usize {
  const start = at;
  for (
    let byte: u32 = load<u8>(at);
    isDigit(at) || (byte | 0x20) - 0x61 < 26 || byte - 0x2d < 2 || byte === 0x5f;
    byte = load<u8>(at)
  )
    at++;
  return at > start && at - start <= most && load<u8>(start) >= 0x30 && load<u8>(start) !== 0x5f ? at : 0;
}

function afterDigits(at: usize): usize {
  const start = at;
  while (isDigit(at)) at++;
  return at > start && at - start <= 10 ? at : 0;
}

/** ` host unit[pid]: ` */
function afterWriter(at: usize): usize {
  const unitEnd = afterName(after(afterName(after(at, ' '), 253), ' '), 80);
  header.writerStart = f64(at + 1);
  header.writerEnd = f64(unitEnd);
  return after(afterDigits(after(unitEnd, '[')), ']: ');
}

/** A program may write its level where syslog has the host. */
function mayBeLevel(at: usize): bool {
  const wordEnd = afterName(at, 253);
  return u32(load<u8>(at)) - 0x41 < 26 || isWord(at, wordEnd, 'debug') || levelOfWord(at, wordEnd) !== NO_LEVEL;
}

/** Passes a container runtime's or syslog's prefix, if there is one. */
export function afterPrefix(at: usize): usize {
  header.certainty = -1;
  header.writerStart = 0;
  if (isDigit(at)) {
    const end = isoTimeAt(at);
    if (end === 0 || !hasZone) return 0;
    offerTime(true);
    const ofRuntime = after(end, ' stderr F ') | after(end, ' stdout F ');
    return ofRuntime !== 0 || mayBeLevel(end + 1) ? ofRuntime : afterWriter(end);
  }
  const end = syslogTimeAt(at);
  if (end === 0) return at;
  offerTime(false);
  return afterWriter(end);
}

function afterKlog(at: usize, end: usize): usize {
  const letter = load<u8>(at);
  header.level = letter === 0x49 ? INFO : letter === 0x57 ? WARNING : letter === 0x45 ? ERROR : NO_LEVEL;
  const timeEnd = klogTimeAt(at + 1);
  if (timeEnd === 0) return 0;
  offerTime(false);
  const close = find(0x5d, timeEnd, end);
  return close < end && close - timeEnd < MAX_KLOG_SOURCE && isDigit(close - 1) ? after(close, '] ') : 0;
}

function afterLevel(at: usize, end: usize): usize {
  if (at === 0) return 0;
  const wordEnd = find(SPACE, at, end);
  header.level = levelOfWord(at, wordEnd);
  return after(wordEnd, ' ');
}

/** `E, [2024-01-30T11:31:24.617927 #41] [task:7] ERROR -- Director: ` */
function afterRuby(at: usize, end: usize): usize {
  at = isoTimeAt(after(at + 1, ', ['));
  if (at === 0) return 0;
  offerTime(true);
  at = after(afterDigits(after(at, ' #')), '] ');
  if (load<u8>(at) === 0x5b) at = after(find(0x5d, at, min(end, at + 400)), '] ');
  at += usize(load<u8>(at) === SPACE);
  if (load<u8>(at) > 0x5a) return 0;
  at = after(afterLevel(at, end), '-- ');
  return at === 0 ? 0 : after(find(0x3a, at, min(end, at + 80)), ': ');
}

function afterLogfmt(at: usize, end: usize): usize {
  const start = after(at, 'time="');
  at = isoTimeAt(start);
  if (at === 0 || at - start > 40) return 0;
  offerTime(true);
  return afterLevel(after(at, '" level='), end);
}

/** Passes the program's own header, of any kind but JSON. */
export function afterHeader(at: usize, end: usize): usize {
  const first: u32 = load<u8>(at);
  if (first === 0x74) at = afterLogfmt(at, end);
  else if (first - 0x41 >= 26) return 0;
  else at = load<u8>(at + 1) === 0x2c ? afterRuby(at, end) : afterKlog(at, end);
  return at <= end && header.level !== NO_LEVEL ? at : 0;
}

function startsRecord(start: usize, end: usize): bool {
  const at = afterPrefix(start);
  return load<u8>(at) === 0x7b ? isOwnJson(at, end) : afterHeader(at, end) !== 0;
}

/** JSON never continues a record, but what Docker or the journal wraps in it may. */
export function isOwnJson(at: usize, end: usize): bool {
  if (load<u8>(end - 1) !== 0x7d || after(at, '{"log":') !== 0) return false;
  for (let letter = find(0x4d, at, end); letter < end; letter = find(0x4d, letter + 1, end))
    if (after(letter, 'MESSAGE"') !== 0) return false;
  return true;
}

function isPrintable(at: usize, end: usize): bool {
  for (; at < end; at += 16) {
    const others = i8x16.bitmask(i8x16.ge_u(i8x16.sub(v128.load(at), i8x16.splat(0x20)), i8x16.splat(0x5f)));
    if (others !== 0) return at + ctz(others) >= end;
  }
  return true;
}

/** Drops the backslashes before quotes and slashes, in place. Other escapes are declined. */
function unescape(end: usize): usize {
  let to = find(BACKSLASH, TEXT, end);
  for (let at = to; at < end; at++) {
    const byte = load<u8>(at);
    if (byte !== BACKSLASH) store<u8>(to++, byte);
    else {
      const next = load<u8>(at + 1);
      if (at + 1 === end || (next !== BACKSLASH && next !== 0x22 && next !== 0x2f)) return 0;
    }
  }
  return to;
}

function writeText(at: usize, end: usize): usize {
  if (load<u8>(at) === 0x7b) return readJson(at, end);
  const text = afterHeader(at, end);
  if (text === 0) return 0;
  const message = load<u8>(at) === 0x74 ? after(text, 'msg="') : 0;
  if (message === 0) return append(TEXT, text, end);
  return closingQuote(message, end) === end - 1 ? append(TEXT, message, end - 1) : append(TEXT, message - 1, end);
}

/**
 * Reads the first of the two lines at LINES, which end at these offsets, if the second starts another record.
 * Writes its text at TEXT, and gives the length of that, or zero.
 */
export function readQuickly(next: usize, nextEnd: usize): usize {
  const start = LINES;
  next += LINES;
  nextEnd += LINES;
  const end = next - 1 - usize(load<u8>(next - 2) === 0x0d);
  if (end <= start || end - start > MAX_LINE || load<u8>(nextEnd - 1) !== 0x0a || !isPrintable(start, end)) return 0;
  if (!startsRecord(next, nextEnd - 1 - usize(load<u8>(nextEnd - 2) === 0x0d))) return 0;
  const at = afterPrefix(start);
  // rsyslog has escapes of its own.
  if (header.writerStart !== 0 && find(0x23, start, end) < end) return 0;
  const textEnd = writeText(at, end);
  const plainEnd = textEnd === 0 ? 0 : unescape(textEnd);
  return plainEnd === 0 ? 0 : plainEnd - TEXT;
}

export function linesStart(): usize {
  return LINES;
}

export function headerStart(): usize {
  return changetype<usize>(header);
}
