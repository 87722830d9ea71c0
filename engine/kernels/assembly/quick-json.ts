// A JSON log line with no nesting and no spacing, as read/logs/json-line.ts reads it.

import { append, TEXT } from './message';
import { closingQuote, header, isWord, levelOfWord, NO_LEVEL, offerTime } from './quick-fields';
import { isoTimeAt } from './quick-time';

const QUOTE: u8 = 0x22;
const FIELDS = memory.data(8192 + 64, 16);

/** Keys with a meaning of their own, which is left to the general reader. */
export function isRareHeader(start: usize, end: usize): bool {
  const first = load<u8>(start);
  if (first === 0x40 || first === 0x5f || isWord(start, end, 'MESSAGE') || isWord(start, end, 'severity')) return true;
  if (first === 0x72) return isWord(start, end, 'requestReceivedTimestamp');
  return (
    isWord(start, end, 'log') ||
    isWord(start, end, 'lvl') ||
    isWord(start, end, 'log.level') ||
    isWord(start, end, 'log_level')
  );
}

export function scalarEnd(at: usize): usize {
  for (
    let byte: u32 = load<u8>(at);
    byte - 0x30 < 10 || (byte | 0x20) - 0x61 < 26 || byte - 0x2d < 2;
    byte = load<u8>(at)
  )
    at++;
  return at;
}

/** Writes the message and the other fields at TEXT as klog would, and gives their end, or zero. */
export function readJson(at: usize, end: usize): usize {
  let message: usize = 0;
  let messageEnd: usize = 0;
  let hasTime = false;
  let level = NO_LEVEL;
  let to = FIELDS;
  do {
    const key = at + 2;
    const keyEnd = closingQuote(key, end);
    if (load<u8>(at + 1) !== QUOTE || keyEnd + 3 >= end || load<u8>(keyEnd + 1) !== 0x3a || isRareHeader(key, keyEnd))
      return 0;
    const isQuoted = load<u8>(keyEnd + 2) === QUOTE;
    const value = keyEnd + 2 + usize(isQuoted);
    const valueEnd = isQuoted ? closingQuote(value, end) : scalarEnd(value);
    at = valueEnd + usize(isQuoted);
    if (at >= end || at === value) return 0;

    if (isWord(key, keyEnd, 'ts') || isWord(key, keyEnd, 'time') || isWord(key, keyEnd, 'timestamp')) {
      if (hasTime || isoTimeAt(value) !== valueEnd) return 0;
      offerTime((hasTime = true));
    } else if (isWord(key, keyEnd, 'level')) {
      if (level !== NO_LEVEL || (level = levelOfWord(value, valueEnd)) === NO_LEVEL) return 0;
    } else if (isWord(key, keyEnd, 'msg') || isWord(key, keyEnd, 'message')) {
      if (message !== 0 || !isQuoted || value === valueEnd) return 0;
      message = value;
      messageEnd = valueEnd;
    } else {
      to = append(to, key, keyEnd);
      store<u8>(to, 0x3d);
      to = append(to + 1, keyEnd + 2, at);
      store<u8>(to++, isQuoted ? 0x20 : 0x09);
    }
  } while (load<u8>(at) === 0x2c);
  if (load<u8>(at) !== 0x7d || at + 1 !== end || !hasTime || level === NO_LEVEL || message === 0) return 0;
  header.level = level;
  if (to === FIELDS) return append(TEXT, message, messageEnd);
  const gap = append(TEXT, message - 1, messageEnd + 1);
  store<u8>(gap, 0x20);
  return append(gap + 1, FIELDS, to - 1);
}
