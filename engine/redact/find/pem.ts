import { endOfLine, matchAt, type Span } from '../spans.ts';

const MARKER = /-----(BEGIN|END) ([A-Z\d ]{1,40})-----/g;
const BODY_LINE = /[A-Za-z\d+/=]{16}["'\s]{0,4}$|^\s*(?:[A-Za-z\d+/=]*|Proc-Type:.*|DEK-Info:.*)\r?$/;
const isBody = (line: string): boolean => BODY_LINE.test(line.slice(-80));

function bodyAfter(text: string, start: number, limit: number): Span {
  let end = start + (matchAt(text, /[A-Za-z\d+/= \r]*/y, start)?.length ?? 0);
  while (end < limit && text.charAt(end) === '\n' && isBody(text.slice(end + 1, endOfLine(text, end + 1)))) {
    end = endOfLine(text, end + 1);
  }
  return { start, end: Math.min(end, limit) };
}

function bodyBefore(text: string, limit: number, end: number): Span {
  const lines = text.slice(limit, end).split('\n');
  const last = lines.pop() ?? '';
  let length = 0;
  while (length < last.length && /[A-Za-z\d+/= ]/.test(last.charAt(last.length - length - 1))) length++;
  // After an escaped line end, the search inside the string knows better where the body starts.
  if (last.charAt(last.length - length - 1) === '\\') return { start: end, end };
  if (length < last.length && lines.length === 0) return { start: end - length, end };
  let start = end - last.length;
  // The last line of a body may be of any length, and carry a log's prefix.
  for (
    let count = 0, line = lines.pop();
    line !== undefined && (isBody(line) || count === 0);
    line = lines.pop(), count++
  ) {
    start -= line.length + 1;
  }
  return { start, end };
}

/** The bodies of one kind of block, also where the text starts or ends inside one. */
function bodiesOf(text: string, kind: 'private' | 'public'): Span[] {
  if (!text.includes('-----')) return [];
  const spans: Span[] = [];
  const markers = Array.from(text.matchAll(MARKER));
  let outside = 0;

  for (const [index, marker] of markers.entries()) {
    const [before, after] = [markers[index - 1], markers[index + 1]];
    const isWanted = /PRIVATE|SECRET|STATIC KEY/.test(marker[2] ?? '') === (kind === 'private');
    const end = marker.index + marker[0].length;
    if (marker[1] === 'BEGIN') {
      const body =
        after?.[1] === 'END' && (kind === 'private' || after[2] === marker[2])
          ? { start: end, end: after.index }
          : bodyAfter(text, end, after?.index ?? text.length);
      if (isWanted) spans.push(body);
      outside = body.end;
    } else {
      if (isWanted && before?.[1] !== 'BEGIN') spans.push(bodyBefore(text, outside, marker.index));
      outside = end;
    }
  }
  return spans;
}

export const findPemKeys = (text: string): Span[] => bodiesOf(text, 'private');

/** Certificates and public keys, in order. */
export const publicBlocks = (text: string): Span[] => bodiesOf(text, 'public');
