// Rewrites as JSON the plain block YAML that kubectl prints. Throughout, false means that the text is not of that kind.

import {
  begin,
  byteAt,
  isDash,
  line,
  lineEnd,
  lineIndex,
  nextIndent,
  nextLine,
  out,
  put,
  putRaw,
  putText,
  putWord,
  QUOTE,
  SPACE,
} from './yaml-lines';
import {
  APOSTROPHE,
  COLON,
  endOfQuoted,
  equals,
  isDigit,
  isIndicator,
  isPlain,
  putUnquoted,
  scalar,
} from './yaml-scalars';

export { freeStart } from './memory';

/** As in read/structure/piece.ts. */
const MAX_DEPTH = 200;
const COMMA: u32 = 0x2c;

const IN_KEY = memory.data(256);
for (let byte: u32 = 0; byte < 128; byte++)
  store<bool>(IN_KEY + byte, (byte | 0x20) - 0x61 < 26 || isDigit(byte) || byte - 0x2d < 3 || byte === 0x5f);

function endsKey(at: usize): bool {
  return at < lineEnd && byteAt(at) === COLON && (at + 1 === lineEnd || byteAt(at + 1) === SPACE);
}

/** The colon after a key of letters, digits and `_./-`, or zero. */
function simpleKeyEnd(start: usize): usize {
  let at = start;
  while (load<bool>(byteAt(at), IN_KEY)) at++;
  return at > start && byteAt(start) !== 0x2d && endsKey(at) ? at : 0;
}

/** The colon after any other key, or zero. */
function otherKeyEnd(start: usize): usize {
  const first = byteAt(start);
  if (first === QUOTE || first === APOSTROPHE) {
    const close = endOfQuoted(start + 1, first);
    return byteAt(close) === first && endsKey(close + 1) ? close + 1 : 0;
  }
  let colon = start;
  while (colon < lineEnd && !endsKey(colon)) colon++;
  if (colon === start || colon === lineEnd || isIndicator(first) || isDash(start)) return 0;
  const isMarker = equals(start, start + 4, '--- ') || equals(start, start + 4, '... ');
  return isMarker || !isPlain(start, colon) ? 0 : colon;
}

/** Writes the key that starts at `start`, and gives its colon, or zero. */
function key(start: usize): usize {
  put(QUOTE);
  let colon = simpleKeyEnd(start);
  if (colon !== 0) putRaw(start, colon);
  else {
    colon = otherKeyEnd(start);
    if (colon === 0) return 0;
    const written = out;
    const first = byteAt(start);
    if (first !== QUOTE && first !== APOSTROPHE) putText(start, colon);
    else if (!putUnquoted(start + 1, colon - 1, first)) return 0;
    if (equals(written, out, '<<')) return 0;
  }
  put(QUOTE);
  put(COLON);
  return colon;
}

function isLongKey(at: usize): bool {
  return at + 2 < lineEnd && byteAt(at) === 0x3f && byteAt(at + 1) === SPACE;
}

/** kubectl puts a key of over 128 characters after a question mark, and its value after a colon on the next line. */
function longEntry(column: i32, depth: i32): bool {
  const written = out;
  if (!scalar(line + column + 2, column) || byteAt(written) !== QUOTE || equals(written, out, '"<<"')) return false;
  put(COLON);
  return nextIndent() === column && endsKey(line + column) && item(column, depth);
}

function entry(column: i32, depth: i32): bool {
  if (isLongKey(line + column)) return longEntry(column, depth);
  const colon = line + column < lineEnd ? key(line + column) : 0;
  if (colon === 0) return false;
  if (colon + 1 < lineEnd) return scalar(colon + 2, column);
  nextLine();
  const indent = nextIndent();
  if (indent > column || (indent === column && isDash(line + column))) return collection(indent, depth + 1);
  putWord('null');
  return true;
}

function mapping(column: i32, depth: i32): bool {
  put(0x7b);
  for (;;) {
    if (!entry(column, depth)) return false;
    if (nextIndent() !== column) break;
    put(COMMA);
  }
  put(0x7d);
  return true;
}

function item(column: i32, depth: i32): bool {
  const start = line + column + 2;
  const nests =
    start < lineEnd && (isDash(start) || isLongKey(start) || simpleKeyEnd(start) !== 0 || otherKeyEnd(start) !== 0);
  return nests ? collection(column + 2, depth + 1) : scalar(start, column);
}

function sequence(column: i32, depth: i32): bool {
  put(0x5b);
  for (;;) {
    if (!item(column, depth)) return false;
    if (nextIndent() !== column || !isDash(line + column)) break;
    put(COMMA);
  }
  put(0x5d);
  return true;
}

function collection(column: i32, depth: i32): bool {
  if (depth >= MAX_DEPTH) return false;
  return isDash(line + column) ? sequence(column, depth) : mapping(column, depth);
}

/** Gives the end of the JSON, or zero. */
export function rewriteDocument(start: usize, end: usize, output: usize): usize {
  begin(start, end, output);
  const indent = nextIndent();
  return indent >= 0 && collection(indent, 1) && nextIndent() < 0 ? out : 0;
}

/** The same for the item of a list that starts here, if another follows it directly. */
export function rewriteItem(start: usize, end: usize, output: usize): usize {
  begin(start, end, output);
  const column = nextIndent();
  if (column < 0 || !item(column, 1) || nextIndent() !== column || !isDash(line + column)) return 0;
  // Which item a blank line belongs to is left to the reader of lines.
  return byteAt(line - 2) > SPACE ? out : 0;
}

export function linesRead(): i32 {
  return lineIndex;
}

export function readUpTo(): usize {
  return line;
}
