// Reads only the time of a line in one of the commonest formats, as read/logs/ would.

import { find } from './message';
import { closingQuote, header, isWord, offerTime } from './quick-fields';
import { isRareHeader, scalarEnd } from './quick-json';
import { afterHeader, afterPrefix, isOwnJson } from './quick-record';
import { isoTimeAt } from './quick-time';

const QUOTE: u8 = 0x22;
const MAX_DEPTH = 8;

/** For an object with no spacing and no list, whose time comes before any inner object. */
function readJsonTime(at: usize, end: usize): bool {
  let hasTime: bool = false;
  for (let depth = 1; at < end;) {
    const key = at + 2;
    const keyEnd = closingQuote(key, end);
    if (load<u8>(at + 1) !== QUOTE || keyEnd + 2 >= end || load<u8>(keyEnd + 1) !== 0x3a) return false;
    if (isWord(key, keyEnd, 'MESSAGE')) return false;
    at = keyEnd + 2;
    if (load<u8>(at) === 0x7b) {
      if (!hasTime || ++depth > MAX_DEPTH) return false;
      continue;
    }
    const isQuoted = load<u8>(at) === QUOTE;
    const value = at + usize(isQuoted);
    const valueEnd = isQuoted ? closingQuote(value, end) : scalarEnd(value);
    at = valueEnd + usize(isQuoted);
    if (at >= end || at === value) return false;
    if (!hasTime) {
      if (isRareHeader(key, keyEnd)) return false;
      hasTime = isWord(key, keyEnd, 'ts') || isWord(key, keyEnd, 'time') || isWord(key, keyEnd, 'timestamp');
      if (hasTime && isoTimeAt(value) !== valueEnd) return false;
      if (hasTime) offerTime(true);
    }
    for (; load<u8>(at) === 0x7d; at++) if (--depth === 0) return hasTime && at + 1 === end;
    if (load<u8>(at) !== 0x2c) return false;
  }
  return false;
}

/** Whether a line surely starts a record, unless it ends a split line. Its time is then in the header. */
export function readStamp(start: usize, end: usize): bool {
  const at = afterPrefix(start);
  if (load<u8>(at) !== 0x7b) return afterHeader(at, end) !== 0;
  // JSON is read only where it could tell more of the time than its prefix does.
  if (header.certainty === 2 && header.resolution === 1) return isOwnJson(at, end);
  // rsyslog has escapes of its own.
  return (header.writerStart === 0 || find(0x23, start, end) === end) && readJsonTime(at, end);
}
