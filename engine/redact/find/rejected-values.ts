import { groupSpans, MASK, nextMatch, type Shape, shapeSpans, type Span } from '../spans.ts';
import { classifyKey } from '../vocabulary.ts';

/** The reason that follows the value, or the end of the line. */
const VALUE_END = /(?<!\\)"(?=:\s+[a-zA-Z])|(?<=\}):\s+[a-z]|\n/g;

function isConfidential(field: string): boolean {
  if (/\bvariables\b|\b(?:data|stringData)\[/.test(field)) return true;
  const key = classifyKey(/([\w-]+)\]?$/.exec(field.slice(-120))?.[1] ?? '');
  return key === 'password' || key === 'token';
}

/** An admission webhook echoes each cluster variable that it rejects, and those hold keys and proxy passwords. */
export function findRejectedValues(text: string): Span[] {
  if (!text.includes('Invalid')) return [];
  const spans: Span[] = [];
  const echoes = /:\s+Invalid\s+value:\s+(?=["\w{[])/g;
  for (let match = echoes.exec(text); match; match = echoes.exec(text)) {
    const field =
      text
        .slice(Math.max(0, match.index - 200), match.index)
        .split(/\s/)
        .at(-1) ?? '';
    const at = echoes.lastIndex;
    // A field that is missing or of the wrong type is echoed as a bare word.
    if (!isConfidential(field) || /^(?:""|"null"|"<\*>"|[\w.-]+):\s/.test(text.slice(at, at + 40))) continue;
    const start = text.charAt(at) === '"' ? at + 1 : at;
    const end = text.startsWith(MASK, start) ? start + MASK.length : nextMatch(text, VALUE_END, start);
    spans.push({ start, end });
    echoes.lastIndex = end;
  }
  return spans;
}

/** Go's parsers quote the bytes around a fault, cut anywhere, so the key that marks a value may be gone. */
const PARSER_ECHOES: Shape[] = [
  [['...|'], /(?:byte of|bigger context) \.\.\.\|([^"\n]{1,80}?)(?:"[,}\]]|\|\.\.\.)/dg],
  [['...|'], /byte of \.\.\.\|[^\n|]{0,20}":"([^"\n]{1,20}?)\|\.\.\./dg],
  [['!!'], /cannot unmarshal !!\w+ `([^`\n]{1,40})`/dg, (value) => !/^(?:[a-z/.-]+|[\d.]+[A-Za-z]{0,2})$/.test(value)],
];

export function findParserEchoes(text: string): Span[] {
  return shapeSpans(text, PARSER_ECHOES).filter(({ start, end }) => text.slice(start, end) !== MASK);
}

/** Ruby prints the object that lacks a method, and in a BOSH template that is a property. A key tells what its value is. */
export function findRubyReceivers(text: string): Span[] {
  if (!text.includes('undefined method ')) return [];
  return groupSpans(
    text,
    /undefined method \S{1,80} for (?=["[{])([^\n]{1,8000}?)(?::(?:Array|String|Hash)|$)/dgm,
  ).flatMap(({ start, end }) =>
    Array.from(text.slice(start, end).matchAll(/(=> ?|: )?"((?:[^"\\]|\\.){0,2000})"( ?=>)?/dg)).flatMap((match) => {
      const [from, to] = match.indices?.[2] ?? [0, 0];
      const isName = /^(?:[\d./:]+|[a-z][\w-]*(?:\.[\w-]+)+(?::\d+)?|\w+:\/\/.*)$/.test(match[2] ?? '');
      return match[1] || match[3] || isName ? [] : [{ start: start + from, end: start + to }];
    }),
  );
}
