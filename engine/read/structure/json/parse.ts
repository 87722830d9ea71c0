import type { Json } from '../../../model/index.ts';
import { closingQuote } from '../../logs/json-fields.ts';
import type { LineOf } from '../../reader.ts';
import type { Parsed, Problem } from '../piece.ts';
import { addPlace, lazyLineOf, type Place } from '../places.ts';

const keyIn = (quoted: string): string =>
  quoted.includes('\\') ? (JSON.parse(quoted) as string) : quoted.slice(1, -1);

/** `text` is valid JSON. */
function locate(text: string, firstLine: number): Place {
  const root: Place = { line: firstLine };
  const open: { place: Place; index: number | null }[] = [];
  let line = firstLine;
  let current = root;
  let entryDue = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '\n') line++;
    else if (char === '}' || char === ']') {
      open.pop();
      entryDue = false;
    } else if (char === ',') entryDue = true;
    else if (char !== ' ' && char !== '\t' && char !== '\r') {
      const end = char === '"' ? closingQuote(text, at + 1) : at;
      const parent = open.at(-1);
      if (entryDue && parent) {
        const key = parent.index === null ? keyIn(text.slice(at, end + 1)) : parent.index++;
        current = addPlace(parent.place, key, line);
      }
      entryDue = char === '{' || char === '[';
      if (entryDue) open.push({ place: current, index: char === '[' ? 0 : null });
      at = end;
    }
  }
  return root;
}

const isJunk = (line: string): boolean =>
  line.length < 10_000 && /[^\s{}[\],:\d.eE+-]/.test(line.replaceAll(/"(?:[^"\\]|\\.)*"|true|false|null/g, ''));

/** The first line that has a stray word, or a comma with nothing after it. */
function suspectLine(lines: string[]): number {
  const hasLastComma = (line: string, index: number): boolean =>
    line.trimEnd().endsWith(',') && /^\s*[}\]]/.test(lines[index + 1] ?? '');
  return Math.max(
    0,
    lines.findIndex((line, index) => isJunk(line) || hasLastComma(line, index)),
  );
}

/** V8's message is not passed on: it varies by version and quotes the input, which may be secret. */
function problemOf(text: string, firstLine: number, error: unknown): Problem {
  const position = Number(/at position (\d+)/.exec(String(error))?.[1] ?? NaN);
  const lines = (Number.isNaN(position) ? text : text.slice(0, position)).split('\n');
  const index = Number.isNaN(position) ? suspectLine(lines) : lines.length - 1;
  const curly = /[“”]/.test(text.split('\n', index + 1)[index] ?? '');
  return { code: 'unparsed', reason: curly ? 'it has curly quotes' : 'it has a syntax error', line: firstLine + index };
}

export function lineOfJson(text: string, firstLine: number): LineOf {
  return text.includes('\n') ? lazyLineOf(() => locate(text, firstLine)) : () => firstLine;
}

export function parseJson(text: string, firstLine: number): Parsed {
  try {
    const value = JSON.parse(text) as Json;
    return { value, lineOf: lineOfJson(text, firstLine) };
  } catch (error) {
    return { problem: problemOf(text, firstLine, error) };
  }
}
