import { stripVTControlCharacters } from 'node:util';

/** Inside a string a quote is escaped, so this is always a field's value. It may be cut short. */
const BYTE_ARRAY = /(?<="[A-Z_][A-Z\d_]{0,63}" ?: ?(?:\[ ?)?)\[ ?\d[\d, ]*(?:\]|(?=\r?$))/gm;
const ENTRY = /^\{ ?"[A-Z_].*/gm;
const [BRACE, QUOTE, SPACE] = [0x7b, 0x22, 0x20];

function hasEntry(bytes: Buffer, starts: Uint32Array): boolean {
  for (let index = 0; index < starts.length; index++) {
    let at = starts[index]!;
    if (bytes[at++] !== BRACE) continue;
    if (bytes[at] === SPACE) at++;
    // The names of the journal's fields start with a capital or an underscore.
    if (bytes[at] === QUOTE && bytes[at + 1]! >= 0x41 && bytes[at + 1]! <= 0x5f) return true;
  }
  return false;
}

function asString(array: string): string {
  const text = Buffer.from(Array.from(array.matchAll(/\d+/g), Number)).toString();
  return Buffer.from(JSON.stringify(stripVTControlCharacters(text).replace(/\r+$/, ''))).toString('latin1');
}

/**
 * The journal's JSON gives a value that has a colour code or a stray byte as a list of numbers. This puts the text in
 * its place, where the filter, search and masking can see it. `starts` has the offset of each line.
 */
export function withByteArraysAsText(bytes: Buffer, starts: Uint32Array): Buffer {
  if (!hasEntry(bytes, starts) || !bytes.includes('"MESSAGE"')) return bytes;
  const text = bytes.toString('latin1');
  const plain = text.replace(ENTRY, (entry) =>
    /\[ ?\d+ ?[,\]]/.test(entry) && entry.includes('"MESSAGE"') ? entry.replace(BYTE_ARRAY, asString) : entry,
  );
  return plain === text ? bytes : Buffer.from(plain, 'latin1');
}
