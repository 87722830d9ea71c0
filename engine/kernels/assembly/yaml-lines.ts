// The place in a YAML text whose every line ends in a line feed, and the JSON that is being written for it.

export const SPACE: u32 = 0x20;
export const TAB: u32 = 0x09;
export const QUOTE: u32 = 0x22;
export const BACKSLASH: u32 = 0x5c;
const LINE_FEED: u8 = 0x0a;

/** The current line's first byte, its line feed, and how many lines came before it. */
export let line: usize = 0;
export let lineEnd: usize = 0;
export let lineIndex: i32 = 0;
export let out: usize = 0;
let textEnd: usize = 0;
let indent: i32 = 0;

export function byteAt(at: usize): u32 {
  return u32(load<u8>(at));
}

function enterLine(start: usize): void {
  line = lineEnd = start;
  indent = 0;
  if (start >= textEnd) return;
  let feeds = 0;
  while ((feeds = i8x16.bitmask(i8x16.eq(v128.load(lineEnd), i8x16.splat(LINE_FEED)))) === 0) lineEnd += 16;
  lineEnd += ctz(feeds);
  for (let spaces = 16; spaces === 16; indent += spaces)
    spaces = ctz(~i8x16.bitmask(i8x16.eq(v128.load(start + indent), i8x16.splat(0x20))));
}

export function begin(start: usize, end: usize, output: usize): void {
  textEnd = end;
  lineIndex = 0;
  out = output;
  enterLine(start);
}

export function nextLine(): void {
  lineIndex++;
  enterLine(lineEnd + 1);
}

/** Moves to the next line that is not empty, and gives its indent. -1 at the end. */
export function nextIndent(): i32 {
  while (line === lineEnd && line < textEnd) nextLine();
  return line < textEnd ? indent : -1;
}

export function isDash(at: usize): bool {
  return at < lineEnd && byteAt(at) === 0x2d && (at + 1 === lineEnd || byteAt(at + 1) === SPACE);
}

export function put(byte: u32): void {
  store<u8>(out++, byte);
}

export function putWord(word: string): void {
  for (let index = 0; index < word.length; index++) put(word.charCodeAt(index));
}

export function putLineBreaks(count: i32): void {
  for (; count > 0; count--) putWord('\\n');
}

/** One byte of a JSON string. */
export function putEscaped(byte: u32): void {
  if (byte < SPACE) {
    putWord('\\u00');
    put(0x30 + (byte >> 4));
    put('0123456789abcdef'.charCodeAt(byte & 15));
    return;
  }
  if (byte === QUOTE || byte === BACKSLASH) put(BACKSLASH);
  put(byte);
}

export function putRaw(start: usize, end: usize): void {
  for (let at = start; at < end; at += 16) v128.store(out + at - start, v128.load(at));
  out += end - start;
}

/** Part of a JSON string. */
export function putText(at: usize, end: usize): void {
  while (at < end) {
    const bytes = v128.load(at);
    const escaped = v128.or(i8x16.eq(bytes, i8x16.splat(0x22)), i8x16.eq(bytes, i8x16.splat(0x5c)));
    const special = i8x16.bitmask(v128.or(escaped, i8x16.lt_u(bytes, i8x16.splat(0x20))));
    const plain = min(usize(ctz(special | 0x10000)), end - at);
    v128.store(out, bytes);
    out += plain;
    at += plain;
    if (plain < 16 && at < end) putEscaped(byteAt(at++));
  }
}
