import { LARGE_BYTES } from '../../../model/index.ts';
import { closingQuote } from '../../logs/json-fields.ts';
import { indentOf, type Lines, textOf } from '../lines.ts';

export interface Position {
  line: number;
  column: number;
}

export interface Span {
  /** `items`: stopped after the bracket that opens a list's items. `cut`: the text ended first. */
  end: 'closed' | 'items' | 'cut';
  /** Just past the span. */
  next: Position;
  /** Null when it is over the budget. */
  text: string | null;
  depth: number;
}

interface ScanOptions {
  /** Brackets that are open already. */
  open?: number;
  budget: number;
  stopAtItems?: boolean;
}

/** The lines of a longer value are read again, which takes less memory than to keep them. */
const MAX_KEPT_LINES = 20_000;

const ITEMS = /"[iI]tems"\s*:\s*\[/y;

/** Whether a line with no indentation goes on with the value. Otherwise that was cut, and something else follows. */
function continues(text: string, previous: string, indented: boolean): boolean {
  if (/^[\]},"“\s]/.test(text)) return true;
  return !indented && /^(?:[{[\d-]|true|false|null)/.test(text) && /^[[,:]$/.test(previous.trimEnd().slice(-1));
}

/** Finds where a JSON value ends by its brackets alone, so that a fault inside it does not hide what follows. */
export function scanJson(lines: Lines, from: Position, { open = 0, budget, stopAtItems }: ScanOptions): Span {
  let parts: string[] | null = [];
  let bytes = 0;
  let depth = open;
  let deepest = open;
  const take = (part: string): void => {
    bytes += part.length + 1;
    if (bytes > budget) return;
    if (bytes > LARGE_BYTES) lines.beforeLarge?.();
    if (parts && parts.push(part) > MAX_KEPT_LINES) parts = null;
  };
  const textTo = (line: number, column: number): string =>
    parts?.join('\n') ?? textOf(lines, from.line, line).slice(from.column, column - lines.at(line).length - 1);
  const span = (end: Span['end'], line: number, column: number): Span => ({
    end,
    next: { line, column },
    text: bytes <= budget ? textTo(line, column) : null,
    depth: deepest,
  });

  let indented = false;
  let previous = '';
  let line = from.line;
  for (let start = from.column; line <= lines.last; line++, start = 0) {
    const text = lines.at(line);
    if (line > from.line && text !== '') {
      if (text[0] === ' ' || text[0] === '\t') indented = true;
      else if (!continues(text, previous, indented)) break;
    }
    if (text !== '') previous = text;
    for (let at = start === 0 ? indentOf(text) : start; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === 34) {
        if (stopAtItems && depth === 1) {
          ITEMS.lastIndex = at;
          if (ITEMS.test(text)) {
            take(text.slice(start, ITEMS.lastIndex));
            return span('items', line, ITEMS.lastIndex);
          }
        }
        at = closingQuote(text, at + 1);
        if (at < 0) break;
      } else if (code === 123 || code === 91) {
        if (++depth > deepest) deepest = depth;
      } else if ((code === 125 || code === 93) && --depth <= 0) {
        take(text.slice(start, at + 1));
        return span('closed', line, at + 1);
      }
    }
    take(start === 0 ? text : text.slice(start));
  }
  return span('cut', line - 1, lines.at(line - 1).length);
}

/** The next character that is neither space nor comma. */
export function nextToken(lines: Lines, from: Position): (Position & { char: string }) | null {
  for (let { line, column } = from; line <= lines.last; line++, column = 0) {
    const text = lines.at(line);
    for (; column < text.length; column++) {
      const char = text.charAt(column);
      if (char !== ' ' && char !== ',' && char !== '\t') return { line, column, char };
    }
  }
  return null;
}
