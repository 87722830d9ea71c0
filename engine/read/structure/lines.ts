import type { StructureOptions, TextFile } from '../reader.ts';

/** Lines by number, up to and including `last`. */
export interface Lines {
  last: number;
  at(number: number): string;
  placeOf?: TextFile['placeOf'];
  blockAt?: TextFile['blockAt'];
  beforeLarge?: StructureOptions['beforeLarge'];
}

export function indentOf(text: string): number {
  let indent = 0;
  while (indent < text.length && text.charCodeAt(indent) === 32) indent++;
  return indent;
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

/** The first line from `from` on that is not blank, or the one after the last. */
export function skipBlank(lines: Lines, from: number): number {
  let line = from;
  while (line <= lines.last && isBlank(lines.at(line))) line++;
  return line;
}

const LINES_JOINED = 1000;
/** No string is longer. Only the part that is used takes memory. */
const MOST_BYTES = 2 ** 31 - 1;

/** These lines, each with its line feed. A string for each of a million lines would take more room than their text. */
export function textOf(lines: Lines, from: number, to: number): string {
  const joined = (start: number): string =>
    Array.from({ length: Math.min(LINES_JOINED, to + 1 - start) }, (_, index) => lines.at(start + index))
      .concat('')
      .join('\n');
  if (to - from < LINES_JOINED) return joined(from);
  const memory = new ArrayBuffer(0, { maxByteLength: MOST_BYTES });
  for (let start = from; start <= to; start += LINES_JOINED) {
    const [text, used] = [joined(start), memory.byteLength];
    memory.resize(used + Buffer.byteLength(text));
    Buffer.from(memory, used, memory.byteLength - used).write(text);
  }
  const text = Buffer.from(memory, 0, memory.byteLength).toString();
  // This gives it back at once, where the collector might take its time.
  memory.resize(0);
  return text;
}

/** Removes the frame that k9s draws. A bar on the left alone is part of Terraform's messages. */
function withoutBorder(text: string): string {
  if (!text.startsWith('│')) return text;
  const trimmed = text.trimEnd();
  return trimmed.length > 1 && trimmed.endsWith('│') ? trimmed.slice(trimmed[1] === ' ' ? 2 : 1, -1).trimEnd() : text;
}

/** Web pages and mail indent with no-break spaces. */
function withPlainIndent(text: string): string {
  const spoilt = text.charCodeAt(0) === 0xa0 || text.charCodeAt(1) === 0xa0;
  return spoilt ? text.replace(/^-?[ \u00a0]+/, (indent) => indent.replaceAll('\u00a0', ' ')) : text;
}

const REMEMBERED_LINES = 512;
/** Of longer lines only the last is remembered. */
const LONG_LINE = 64 * 1024;

/** A line is often looked at several times in a row, and each call to the file decodes it afresh. */
export function linesOf(file: TextFile, remembered = REMEMBERED_LINES): Lines {
  const slots = Math.min(remembered, file.lineCount + 1);
  const numbers = Array<number>(slots).fill(0);
  const texts = Array<string>(slots).fill('');
  let longSlot = 0;
  const at = (number: number): string => {
    const slot = number % slots;
    if (numbers[slot] !== number) {
      const text = withPlainIndent(withoutBorder(file.line(number)));
      if (text.length > LONG_LINE) [numbers[longSlot], texts[longSlot], longSlot] = [0, '', slot];
      numbers[slot] = number;
      texts[slot] = text;
    }
    return texts[slot] ?? '';
  };
  return { last: file.lineCount, at, placeOf: file.placeOf?.bind(file), blockAt: file.blockAt?.bind(file) };
}
