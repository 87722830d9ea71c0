import type { Json } from '../../../model/index.ts';
import type { LineOf } from '../../reader.ts';
import { lazyLineOf } from '../places.ts';
import type { Parsed, Problem } from '../segment.ts';
import { JsonPlace } from './places.ts';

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
  return text.includes('\n') ? lazyLineOf(() => new JsonPlace(text, 0, firstLine)) : () => firstLine;
}

export function parseJson(text: string, firstLine: number): Parsed {
  try {
    const value = JSON.parse(text) as Json;
    return { value, lineOf: lineOfJson(text, firstLine) };
  } catch (error) {
    return { problem: problemOf(text, firstLine, error) };
  }
}
