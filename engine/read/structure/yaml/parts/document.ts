import type { Limits } from '../../../../model/index.ts';
import type { Parsed } from '../../segment.ts';
import { parsedFrom } from '../general.ts';
import { Collection, keyIn } from './collection.ts';
import { readFlow } from './flow.ts';
import { readScalar } from './scalar.ts';
import { type Read, Source } from './source.ts';

/** What parsing this much leaves behind dies young. */
const PART_LENGTH = 16 * 1024;

const KEY =
  /(?:"(?:[^"\\\n]|\\.){0,1024}"|'(?:[^'\n]|''){0,1024}'|(?![?:-]\s)[^\s"'[{&*!#|>](?:(?! #)[^\n]){0,1024}?) *:(?=\s)/y;
const DASH = /-(?=\s)/y;
const EXPLICIT_KEY = /\?(?=\s)/y;
const PROPERTY = /[&!]\S*/y;
const SPACES = /[ \t]*/y;

/** The first character from `at` on that is neither space nor comment, or the text's length. */
function skipGap(source: Source, at: number): number {
  const { text } = source;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0x23) at = text.indexOf('\n', at);
    else if (code !== 0x20 && code !== 0x0a && code !== 0x09) break;
  }
  return at;
}

const columnAt = ({ text }: Source, at: number): number => (at === 0 ? 0 : at - text.lastIndexOf('\n', at - 1) - 1);
const isDashAt = (source: Source, at: number): boolean => source.match(DASH, at) !== undefined;

/** Where the next entry at `column` or before it starts. It looks no further than `most`. */
function entryEnd(source: Source, start: number, column: number, isList: boolean, most = Infinity): number {
  const { text } = source;
  for (let at = start; at <= most;) {
    const lineStart = text.indexOf('\n', at) + 1;
    if (lineStart === text.length) return lineStart;
    at = lineStart;
    while (at - lineStart <= column && text.charCodeAt(at) === 0x20) at++;
    if (at - lineStart > column) continue;
    const first = text.charAt(at + (text[at] === '\t' ? (source.match(SPACES, at)?.length ?? 0) : 0));
    if ('\n#]}'.includes(first)) continue;
    const isOwn =
      !isList && at - lineStart === column && (first === '-' || first === ':') && text.charAt(at + 1) <= ' ';
    if (!isOwn) return lineStart;
  }
  return Infinity;
}

/** The long value that follows a key or a dash at `column`. Undefined where it cannot be read apart from that. */
function readValue(source: Source, from: number, column: number, inList: boolean, depth: number): Read | undefined {
  const { text } = source;
  let anchor: string | undefined;
  let [at, propertiesEnd] = [skipGap(source, from), -1];
  for (let property; (property = source.match(PROPERTY, at)); at = skipGap(source, propertiesEnd)) {
    if (property.startsWith('&')) anchor = property.slice(1);
    propertiesEnd = at + property.length;
  }
  if (entryEnd(source, Math.max(0, from - 1), column, inList, at) <= at || text[at] === '*') return undefined;
  const own = columnAt(source, at);
  const isBlock = [DASH, KEY, EXPLICIT_KEY].some((start) => source.match(start, at) !== undefined);
  if (isBlock && (propertiesEnd > at - own || (!inList && from > at - own))) return undefined;

  if (anchor !== undefined) source.anchor(anchor, null);
  let read: Read | undefined;
  if (isBlock) read = readBlock(source, at, own, depth);
  else if (text[at] === '[' || text[at] === '{') {
    const { built, end } = readFlow(source, at, depth);
    const next = skipGap(source, end);
    if (next - columnAt(source, next) < end) source.refuse('bad indentation of a mapping entry', next);
    read = { built, end: next - columnAt(source, next) };
  } else {
    const end = entryEnd(source, at, column, inList);
    const built = readScalar(source, at, end, column);
    read = built && { built, end };
  }
  if (read && anchor !== undefined) source.anchor(anchor, read.built);
  return read;
}

/** Adds the long entry that starts here, and gives the start of the line after it. */
function addLarge(
  source: Source,
  collection: Collection,
  at: number,
  column: number,
  depth: number,
): number | undefined {
  const { isList } = collection;
  const head = source.match(isList ? DASH : KEY, at);
  if (head === undefined) return undefined;
  const key = isList ? undefined : keyIn(source, ` ${head}\n`, at);
  if (key === undefined && !isList) return undefined;
  const line = source.lineAt(at);
  const read = readValue(source, at + head.length, column, isList, depth + 1);
  if (read) collection.addLarge(key, line, read.built);
  return read?.end;
}

/** A list or mapping in block style, cut between its entries. */
function readBlock(source: Source, start: number, column: number, depth: number): Read {
  const { text, partLength } = source;
  const collection = new Collection(source, isDashAt(source, start), start, depth);
  const { isList } = collection;
  const margin = ' '.repeat(column);
  const frame = (entries: string): string => margin + entries;
  for (let [run, entry] = [start, start]; ;) {
    let end = entryEnd(source, entry, column, isList, entry + partLength);
    if (end - entry > partLength) {
      collection.addRun(run, entry - column, frame);
      const after = addLarge(source, collection, entry, column, depth);
      end = after ?? entryEnd(source, entry, column, isList);
      run = after ?? entry;
    }
    const next = end + column;
    const goesOn =
      text.startsWith(margin, end) && next < text.length && (!isList || text[next] === ' ' || isDashAt(source, next));
    if (goesOn && /[ \t]/.test(text.charAt(next))) source.refuse('bad indentation of a mapping entry', next);
    if (!goesOn || run >= end || end - run > partLength) {
      collection.addRun(run, end, frame);
      run = next;
    }
    if (!goesOn) return { built: collection.built, end };
    entry = next;
  }
}

/**
 * A long YAML document, in little more memory than its text and its value take. It is cut where YAML allows, and each
 * part goes to the parser that a short document would. The text ends in a line feed.
 */
export function parseInParts(text: string, firstLine: number, limits: Limits, partLength = PART_LENGTH): Parsed {
  const source = new Source(text, firstLine, limits, partLength);
  return parsedFrom(() => {
    const read = readValue(source, 0, -1, true, 0);
    if (read && read.end < text.length)
      source.refuse('end of the stream or a document separator is expected', read.end);
    return read?.built ?? source.parse(() => text, 0);
  });
}
