import { type Json, listAt } from '../../../../model/index.ts';
import { type Built, CHARACTERS_PER_NODE } from '../general.ts';
import { plainValue } from '../scalar.ts';
import type { Source } from './source.ts';

/** A character that stands for itself in any style. A scalar can be cut after it, and go on after any other such. */
const ORDINARY = /(?<!\\[\da-fxu]{0,8})[^\s\\'"#:\ud800-\udfff]/gi;
const BLOCK_HEADER = /([|>])([+-]?)([1-9]?)([+-]?)[^\n]*\n(?: *\n)*( *)/y;
/** Put at a cut. If the value does not end with it, the cut fell in a comment. */
const MARK = 'Cut7Mark';

/** A long scalar, whose further lines are indented beyond `column`. Undefined if it cannot be cut. */
export function readScalar(source: Source, start: number, end: number, column: number): Built | undefined {
  const { text, partLength } = source;
  const line = source.lineAt(start);
  const builtOf = (value: Json, length: number): Built => ({
    value,
    place: { line },
    nodes: 1 + Math.floor(length / CHARACTERS_PER_NODE),
    depth: 0,
  });
  // Base64, as in a Secret, need not be copied.
  const whole = text.slice(start, end - 1);
  if (text[end - 1] === '\n' && !/[^\w+/=]/.test(whole)) return builtOf(plainValue(whole), whole.length);
  BLOCK_HEADER.lastIndex = start;
  const [header = '', style, before = '', stated, after = '', found = ''] = BLOCK_HEADER.exec(text) ?? [];
  const indent = ' '.repeat(stated ? Math.max(0, column + Number(stated)) : found.length);
  const quote = /["']/.exec(text.charAt(start))?.[0] ?? '';
  const opening = style ? `${style}${before}${after}\n${indent}` : quote;
  const parse = (part: string, offset: number): string | undefined => {
    const [value] = listAt(source.parse(() => `${' '.repeat(Math.max(0, column))}- ${part}\n`, offset).value, []);
    return typeof value === 'string' ? value : undefined;
  };

  let value = '';
  // What stands in for the text before a cut: as it is written, and as it reads.
  let [stub, stubValue] = ['', ''];
  let from = start;
  for (;;) {
    const target = Math.max(from + partLength, start + header.length);
    ORDINARY.lastIndex = target - from;
    if (!ORDINARY.test(text.slice(from, end))) break;
    const part = text.slice(from, from + ORDINARY.lastIndex);
    const read = parse(`${stub}${part}${MARK}${quote}`, from)?.replace(/\n$/, '');
    if (!read?.endsWith(MARK)) break;
    value += read.slice(stubValue.length, -MARK.length);
    from += part.length;
    const lineStart = part.lastIndexOf('\n') + 1;
    if (stub !== '' && lineStart === 0) continue;
    // A line that is indented further is not folded.
    const isSetOff = style !== undefined && /[ \t]/.test(part.charAt(lineStart + indent.length));
    [stub, stubValue] = isSetOff ? [`${opening}x\n${indent} x`, 'x\n x'] : [`${opening}x`, 'x'];
  }
  if (from === start) return undefined;
  value += parse(stub + text.slice(from, end).replace(/\n$/, ''), from)?.slice(stubValue.length) ?? '';
  return builtOf(opening === '' ? plainValue(value) : value, value.length);
}
