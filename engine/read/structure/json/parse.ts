import { visit } from 'jsonc-parser';
import { jsonOf } from '../../../model/index.ts';
import type { LineOf } from '../../reader.ts';
import { lazyLineOf } from '../places.ts';
import type { Parsed, Problem } from '../segment.ts';
import { JsonPlace } from './places.ts';

/** V8's message is of no use: it varies by version, often lacks the place, and quotes the input, which may be secret. */
function faultOffset(text: string): number {
  let offset = 0;
  const onError = (_: unknown, at: number): never => {
    offset = at;
    throw new SyntaxError('Only the first fault counts');
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {}
  return offset;
}

function problemOf(text: string, firstLine: number): Problem {
  const offset = faultOffset(text);
  const before = text.slice(0, offset);
  const isAfterLastComma = /[}\]]/.test(text.charAt(offset)) && before.trimEnd().endsWith(',');
  const index = (isAfterLastComma ? before.trimEnd() : before).split('\n').length - 1;
  const curly = /[“”]/.test(text.split('\n', index + 1)[index] ?? '');
  return { code: 'unparsed', reason: curly ? 'it has curly quotes' : 'it has a syntax error', line: firstLine + index };
}

export function lineOfJson(text: string, firstLine: number): LineOf {
  return text.includes('\n') ? lazyLineOf(() => new JsonPlace(text, 0, firstLine)) : () => firstLine;
}

export function parseJson(text: string, firstLine: number): Parsed {
  const value = jsonOf(text);
  return value === undefined ? { problem: problemOf(text, firstLine) } : { value, lineOf: lineOfJson(text, firstLine) };
}
