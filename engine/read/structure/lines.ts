import type { TextFile } from '../reader.ts';

/** Lines by number, up to and including `last`. */
export interface Lines {
  last: number;
  at(number: number): string;
  placeOf?: TextFile['placeOf'];
  blockAt?: TextFile['blockAt'];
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

/** A line is often looked at several times in a row, and each call to the file decodes it afresh. */
export function linesOf(file: TextFile, remembered = REMEMBERED_LINES): Lines {
  const slots = Math.min(remembered, file.lineCount + 1);
  const numbers = Array<number>(slots).fill(0);
  const texts = Array<string>(slots).fill('');
  const at = (number: number): string => {
    const slot = number % slots;
    if (numbers[slot] !== number) {
      numbers[slot] = number;
      texts[slot] = withPlainIndent(withoutBorder(file.line(number)));
    }
    return texts[slot] ?? '';
  };
  return { last: file.lineCount, at, placeOf: file.placeOf?.bind(file), blockAt: file.blockAt?.bind(file) };
}
