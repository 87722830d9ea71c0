import { type Json, type JsonObject, LARGE_BYTES, type Limits, listAt, textAt } from '../../../model/index.ts';
import { boundaryOf } from '../boundary.ts';
import { indentOf, isBlank, type Lines, skipBlank, textOf } from '../lines.ts';
import {
  asLarge,
  inheritKind,
  isListItem,
  listEndOf,
  type Parsed,
  type Segment,
  tooLarge,
  toSegment,
} from '../segment.ts';
import { laterLineOf, mostReadWhole, parseYaml } from './parse.ts';
import { parseInParts } from './parts/document.ts';
import { regularItemAsJson } from './regular.ts';

// Top-level keys start in lower case, which sets them apart from titles, `Warning:` and `describe` text.
const TOP_KEY = /^(?!(?:error|warning|fatal|panic|note|usage|bash|sh): +\S)["']?([a-z_][\w./-]{0,80})["']? ?:(?:\s|$)/;
const ENTRY = /^\s*(?:- +)*(?:-$|- |["']?[\w./-]+["']?:(?:\s|$))/;
const OBJECT_START = /^ *(?:- +)?(?:apiVersion|kind): +\S+\s*$/;
const SEPARATOR = /^ *---(?:\s+#.*|\s*)$/;

const isDash = (text: string, indent: number): boolean =>
  text[indent] === '-' && (text.length === indent + 1 || text[indent + 1] === ' ');

export function startsObject(text: string): boolean {
  return OBJECT_START.test(text);
}

export function isSeparator(text: string): boolean {
  return SEPARATOR.test(text);
}

export function startsYaml(text: string): boolean {
  const indent = indentOf(text);
  return TOP_KEY.test(text.slice(isDash(text, indent) ? indent + 2 : indent).trimStart());
}

/** YAML forbids this, but the line belongs to the document, so that the parser can say so. */
const isTabbed = (text: string): boolean => text.startsWith('\t') && !isBlank(text);

interface Entry {
  /** As far as the budget goes. */
  text: string[];
  bytes: number;
  endLine: number;
  /** The next line that is neither blank nor a comment. */
  next: number;
}

/** A line that a terminal wrapped or an editor mangled, in the midst of a document. */
function isStray(lines: Lines, line: number, indent: number): boolean {
  const text = lines.at(line);
  if (line === lines.last || isBlank(lines.at(line - 1)) || boundaryOf(text) || SEPARATOR.test(text)) return false;
  if (startsYaml(text) || isDash(text, indentOf(text)) || /^\s*[A-Z][\w ]*:\s*$/.test(text)) return false;
  const after = lines.at(line + 1);
  return (indentOf(after) > indent && ENTRY.test(after)) || /^ *[\]}]\s*$/.test(text);
}

/** One key or list item at `indent`, with all that is nested in it. */
function readEntry(lines: Lines, start: number, indent: number, budget: number): Entry {
  const first = lines.at(start);
  const ownsDashes = !isDash(first, indent);
  const text = [first];
  let bytes = first.length + 1;
  let endLine = start;
  let line = start + 1;
  for (; line <= lines.last; line++) {
    const current = lines.at(line);
    const depth = indentOf(current);
    if ((depth > indent && depth < current.length) || isTabbed(current)) endLine = line;
    else if (isBlank(current) || current[depth] === '#') {
      // Belongs to the entry only if more of it follows.
    } else if ((ownsDashes && depth === indent && isDash(current, depth)) || isStray(lines, line, indent))
      endLine = line;
    else break;
    bytes += current.length + 1;
    if (bytes <= budget) text.push(current);
    else if (bytes > LARGE_BYTES && budget > 0) lines.beforeLarge?.();
  }
  if (bytes > budget) return { text, bytes, endLine, next: line };
  // Blank lines at the end are part of a `|+` scalar.
  let kept = endLine - start + 1;
  while (text[kept] === '') kept++;
  text.length = kept;
  return { text, bytes, endLine, next: line };
}

function keyAt(lines: Lines, line: number, indent: number): string | undefined {
  if (line > lines.last) return undefined;
  const text = lines.at(line);
  return indentOf(text) === indent ? TOP_KEY.exec(text.slice(indent))?.[1] : undefined;
}

function dashAt(lines: Lines, line: number, indent: number): boolean {
  return line <= lines.last && indentOf(lines.at(line)) === indent && isDash(lines.at(line), indent);
}

/** The entries that start at `line`. Their `text` is all there if it is short enough to be read whole. */
function parseEntries(lines: Lines, line: number, { text, bytes, next }: Entry, limits: Limits): Parsed {
  if (bytes > limits.documentBytes) return tooLarge(line, limits);
  if (bytes <= mostReadWhole(limits)) return parseYaml(`${text.join('\n')}\n`, line, limits);
  if (bytes > LARGE_BYTES) lines.beforeLarge?.();
  return parseInParts(textOf(lines, line, next - 1), line, limits);
}

function parseItem(lines: Lines, line: number, entry: Entry, limits: Limits): Parsed {
  const parsed = parseEntries(lines, line, entry, limits);
  if ('problem' in parsed) return parsed;
  const item: Parsed = { value: listAt(parsed.value, [])[0] ?? null, lineOf: (path) => parsed.lineOf([0, ...path]) };
  return entry.bytes > LARGE_BYTES ? asLarge(item, true) : item;
}

/** Most items of a long list, without a string being made of any of their lines. Another item follows it. */
function regularItem(lines: Lines, line: number, limits: Limits): Segment | undefined {
  const place = lines.placeOf?.(line);
  const item = place && regularItemAsJson(place);
  if (!item || line + item.lines > lines.last || item.bytes > Math.min(limits.documentBytes, limits.documentNodes))
    return undefined;
  const value = JSON.parse(item.json) as Json;
  // An item that takes its kind from the list differs from its JSON.
  const isVerbatim = Boolean(textAt(value, 'kind'));
  const lineOf = laterLineOf(() => textOf(lines, line, line + item.lines - 1), line, limits);
  return {
    type: 'document',
    value,
    isVerbatim,
    lineOf: (path) => lineOf([0, ...path]),
    line,
    endLine: line + item.lines - 1,
  };
}

/** Whether the list at this line holds Kubernetes objects. */
function holdsObjects(lines: Lines, line: number, limits: Limits): boolean {
  if (line > lines.last) return false;
  const indent = indentOf(lines.at(line));
  if (!dashAt(lines, line, indent)) return false;
  if (startsObject(lines.at(line))) return true;
  const parsed = parseItem(lines, line, readEntry(lines, line, indent, mostReadWhole(limits)), limits);
  return 'value' in parsed && isListItem(parsed.value);
}

const LIST_KEYS = new Set(['apiVersion', 'kind', 'metadata']);
const LIST_KEY_BYTES = 16 * 1024;

/** Reads a list's own keys from `from` on into `list`, and returns their last line. */
function readListKeys(lines: Lines, from: number, indent: number, list: JsonObject): number {
  let endLine = from - 1;
  for (let line = from; ;) {
    const key = keyAt(lines, line, indent);
    if (key === undefined || !LIST_KEYS.has(key) || key in list) return endLine;
    const value = lines.at(line).replace(/^[^:]*:|["'\s]/g, '');
    // Anything else starts the object that follows a cut list.
    if (key === 'kind' && !value.endsWith('List')) return endLine;
    const entry = readEntry(lines, line, indent, LIST_KEY_BYTES);
    const token = key === 'metadata' && /\bcontinue: *["']?([^\s"',}]+)/.exec(entry.text.join('\n'))?.[1];
    list[key] = token ? { continue: token } : value;
    ({ endLine, next: line } = entry);
  }
}

/** `outer` is null for a bare list. */
function* readList(
  lines: Lines,
  start: number,
  outer: { line: number; indent: number } | null,
  limits: Limits,
): Generator<Segment> {
  const indent = indentOf(lines.at(start));
  const head: JsonObject = {};
  if (outer) {
    readListKeys(lines, outer.line, outer.indent, head);
    yield { type: 'frame', line: outer.line, endLine: start - 1 };
  }
  let whole: JsonObject | undefined;
  const list = (): Json => {
    if (!outer || head.kind) return head;
    if (whole) return whole;
    let line = start;
    while (dashAt(lines, line, indent)) line = readEntry(lines, line, indent, 0).next;
    readListKeys(lines, line, outer.indent, (whole = { ...head }));
    return whole;
  };
  for (let line = start, more = true; more;) {
    const regular = regularItem(lines, line, limits);
    if (regular?.type === 'document') {
      inheritKind(regular.value, list);
      line = regular.endLine + 1;
      yield regular;
      continue;
    }
    const entry = readEntry(lines, line, indent, mostReadWhole(limits));
    const segment = toSegment(parseItem(lines, line, entry, limits), 'YAML', line, entry.endLine);
    line = entry.next;
    more = dashAt(lines, line, indent);
    const keys = { ...head };
    const endLine = outer && !more ? readListKeys(lines, line, outer.indent, keys) : 0;
    if (segment.type === 'document') {
      inheritKind(segment.value, list);
      // kubectl ends a list with its kind, and a client library, which gives none, with its metadata.
      if (outer && !more && !keys.kind && !(endLine >= line && lines.at(line).trim() === 'metadata:'))
        segment.maybeCut = true;
      else if (!more) segment.ends = listEndOf(keys);
    }
    yield segment;
    if (endLine >= line) yield { type: 'frame', line, endLine };
  }
}

/** Plain text and logs often have the odd `key: value` line, which is no reason to complain. */
function isMeantAsYaml(text: readonly string[], indent: number, leads: boolean): boolean {
  if (text.some((line) => indentOf(line) === indent && line.startsWith('apiVersion:', indent))) return true;
  const filled = text.filter((line) => !isBlank(line) && !line.trimStart().startsWith('#'));
  const opensBlock = (line: string, index: number): boolean =>
    /^\s*[\w-]+:$/.test(line) && ENTRY.test(filled[index + 1] ?? '');
  const isEvident = leads || filled.filter(opensBlock).length > 1;
  return (
    isEvident && filled.some(opensBlock) && filled.filter((line) => ENTRY.test(line)).length >= filled.length * 0.8
  );
}

/** The document that starts at this line; a Kubernetes list comes item by item. `leads`: nothing came before it. */
export function* splitYaml(lines: Lines, start: number, limits: Limits, leads: boolean): Generator<Segment> {
  const indent = indentOf(lines.at(start));
  const bare = dashAt(lines, start, indent);
  if (bare && holdsObjects(lines, start, limits)) return yield* readList(lines, start, null, limits);

  const text: string[] = [];
  const keys = new Set<string>();
  const firstKey = keyAt(lines, start, indent);
  let bytes = 0;
  let endLine = start;
  let line = start;
  for (;;) {
    const key = keyAt(lines, line, indent);
    if (line > start && (bare ? !dashAt(lines, line, indent) : key === undefined)) break;
    // The output of two commands, with no separator between.
    if (key === firstKey && keys.size > 2) break;
    if (key === 'items' && [...keys].every((seen) => LIST_KEYS.has(seen))) {
      const first = skipBlank(lines, line + 1);
      if (holdsObjects(lines, first, limits)) return yield* readList(lines, first, { line: start, indent }, limits);
    }
    if (key !== undefined && keys.size <= LIST_KEYS.size) keys.add(key);
    const entry = readEntry(lines, line, indent, mostReadWhole(limits) - bytes);
    if (bytes <= mostReadWhole(limits)) {
      while (text.length < line - start) text.push('');
      for (const part of entry.text) text.push(part);
    }
    bytes += entry.bytes;
    ({ endLine, next: line } = entry);
  }
  if (endLine === start) return yield { type: 'text', format: 'YAML', problem: null, line: start, endLine };
  const parsed = parseEntries(lines, start, { text, bytes, endLine, next: line }, limits);
  const segment = toSegment(bytes > LARGE_BYTES ? asLarge(parsed, false) : parsed, 'YAML', start, endLine);
  const quiet = segment.type === 'text' && segment.problem?.code === 'unparsed' && !isMeantAsYaml(text, indent, leads);
  yield quiet ? { ...segment, problem: null } : segment;
}
