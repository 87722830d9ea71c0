// `@streamparser/json` gives up at the first fault, tells no lines, and is ten times slower than `JSON.parse`.
import { type Json, jsonOf, LARGE_BYTES, type Limits, textAt } from '../../../model/index.ts';
import { indentOf, type Lines } from '../lines.ts';
import { refusalOf } from '../node-count.ts';
import {
  asLarge,
  inheritKind,
  isListItem,
  listEndOf,
  MAX_DEPTH,
  type Parsed,
  type Segment,
  tooDeep,
  tooLarge,
  toSegment,
} from '../segment.ts';
import { lineOfJson, parseJson } from './parse.ts';
import { regularItem } from './regular.ts';
import { nextToken, type Position, scanJson, type Span } from './scan.ts';

const START = /^\s*(?:\{\s*(?:["“}]|$)|\[\s*(?:[{[\]]|$))/;
const ENCODED = /^\s*"(?:\\[nt]| )*[{[](?:\\[nt]|[ {])*\\"/;

export function startsJson(text: string): boolean {
  return START.test(text) || ENCODED.test(text);
}

const cutAt = (line: number): Parsed => ({ problem: { code: 'unparsed', reason: 'it is truncated', line } });

function parseSpan(span: Span, line: number, limits: Limits): Parsed {
  if (span.depth > MAX_DEPTH) return tooDeep(line);
  if (span.end === 'cut') return cutAt(span.next.line);
  if (span.text === null) return tooLarge(line, limits);
  return refusalOf(span.text, line, limits) ?? parseJson(span.text, line);
}

function segmentOf(lines: Lines, from: Position, span: Span, limits: Limits, isItem: boolean): Segment {
  const parsed = parseSpan(span, from.line, limits);
  // Lines with no blocks are not a file's own.
  const isLarge =
    (span.text?.length ?? 0) > LARGE_BYTES && lines.blockAt && from.column === indentOf(lines.at(from.line));
  return toSegment(isLarge ? asLarge(parsed, isItem) : parsed, 'JSON', from.line, span.next.line);
}

const valueOf = (text: string): Json => jsonOf(text) ?? null;

/** Whether the array that is open at this position holds Kubernetes objects. */
function holdsObjects(lines: Lines, from: Position, limits: Limits): boolean {
  const first = nextToken(lines, from);
  if (first?.char !== '{') return false;
  const span = scanJson(lines, first, { budget: limits.documentBytes });
  const parsed = parseSpan(span, first.line, limits);
  return 'value' in parsed ? isListItem(parsed.value) : (span.text?.includes('"metadata"') ?? true);
}

/** `head` is the text of the enclosing object up to its items, or null for a bare array. */
function* readList(lines: Lines, from: Position, head: string | null, limits: Limits): Generator<Segment, Position> {
  const budget = limits.documentBytes;
  let whole: Json | undefined;
  const list = (): Json => {
    if (whole !== undefined || head === null) return whole ?? null;
    if (head.includes('"kind"')) return (whole = valueOf(`${head}]}`));
    const items = scanJson(lines, from, { open: 1, budget: 0 });
    return (whole = valueOf(`${head}]${scanJson(lines, items.next, { open: 1, budget }).text ?? '}'}`));
  };
  let position = from;
  for (;;) {
    const token = nextToken(lines, position);
    if (token?.char === ']') {
      const after = { line: token.line, column: token.column + 1 };
      const tail = head === null ? null : scanJson(lines, after, { open: 1, budget });
      const end = tail?.end === 'closed' ? tail.next : after;
      const ends = tail && tail.end !== 'closed' ? undefined : listEndOf(tail && valueOf(`${head}]${tail.text}`));
      yield { type: 'frame', line: token.line, endLine: end.line, ends };
      return end;
    }
    // A brace in the first column, after items that were indented, opens the next document.
    const next =
      token?.char === '{' && token.column === 0 && position.column > 1 && /^\s/.test(lines.at(position.line));
    if (token?.char !== '{' || next) {
      yield toSegment(cutAt(position.line), 'JSON', position.line + 1, position.line);
      return position;
    }
    const block = lines.at(token.line).trimStart() === '{' ? lines.blockAt?.(token.line) : undefined;
    const regular =
      block && regularItem(block, token, { line: lines.last, bytes: Math.min(budget, limits.documentNodes) });
    if (regular) {
      const { value, text } = regular;
      // An item that takes its kind from the list differs from its text.
      const isVerbatim = Boolean(textAt(value, 'kind'));
      inheritKind(value, list);
      position = regular.next;
      const lineOf = lineOfJson(text, token.line);
      yield { type: 'document', value, isVerbatim, lineOf, line: token.line, endLine: position.line };
      continue;
    }
    const span = scanJson(lines, token, { budget });
    const segment = segmentOf(lines, token, span, limits, true);
    if (segment.type === 'document') inheritKind(segment.value, list);
    yield segment;
    position = span.next;
    if (span.end === 'cut') return position;
  }
}

function* readValue(lines: Lines, from: Position, limits: Limits, leads: boolean): Generator<Segment, Position> {
  const budget = limits.documentBytes;
  const bare = lines.at(from.line)[from.column] === '[';
  let span = bare ? null : scanJson(lines, from, { budget, stopAtItems: true });
  if (span === null || span.end === 'items') {
    const items = span?.next ?? { line: from.line, column: from.column + 1 };
    if (holdsObjects(lines, items, limits)) {
      yield { type: 'frame', line: from.line, endLine: items.line };
      return yield* readList(lines, items, span && (span.text ?? '{"items":['), limits);
    }
    span = scanJson(lines, from, { budget });
  }
  const segment = segmentOf(lines, from, span, limits, false);
  const start = span.text?.slice(0, 400) ?? '';
  const meant =
    /["“](?:apiVersion|kind)["”]\s*:/.test(start) || (leads && /^[\s[]*\{\s*["“][^\n]*["”]\s*:/.test(start));
  yield segment.type === 'text' && segment.problem?.code === 'unparsed' && !meant
    ? { ...segment, problem: null }
    : segment;
  return span.next;
}

/** A line that is one JSON string with JSON in it, as `terraform output` and `jq` print. */
function* readEncoded(text: string, line: number, limits: Limits): Generator<Segment> {
  const inner = valueOf(text);
  if (typeof inner !== 'string') return yield { type: 'text', format: 'JSON', problem: null, line, endLine: line };
  const flat = inner.replaceAll(/[\r\n]/g, ' ');
  yield* splitJson({ last: line, at: () => flat }, line, limits, true);
}

/** The values that start on this line; a Kubernetes list comes item by item. `leads`: nothing came before it. */
export function* splitJson(lines: Lines, line: number, limits: Limits, leads: boolean): Generator<Segment> {
  const text = lines.at(line);
  if (ENCODED.test(text)) return yield* readEncoded(text, line, limits);
  let position = { line, column: text.length - text.trimStart().length };
  for (;;) {
    const end = yield* readValue(lines, position, limits, leads);
    const token = nextToken({ last: end.line, at: (number) => lines.at(number) }, end);
    if (!token) return;
    if (token.char !== '{' && token.char !== '[') {
      return yield { type: 'text', format: 'JSON', problem: null, line: end.line, endLine: end.line };
    }
    position = token;
  }
}
