import { isObject, type Json, type Limits, textAt } from '../../model/index.ts';
import type { LineOf } from '../reader.ts';

/** Deeper values would overflow the stack of whatever walks them. */
export const MAX_DEPTH = 200;

export interface Problem {
  code: 'unparsed' | 'limit';
  reason: string;
  line: number;
}

export type Parsed = { value: Json; lineOf: LineOf; isVerbatim?: boolean } | { problem: Problem };

/** What a list says of itself. A bare array has no kind. */
export interface ListEnd {
  kind: string;
  apiVersion: string;
  /** It is one page of a longer list. */
  paged: boolean;
}

export function listEndOf(list: Json): ListEnd {
  const [kind = '', apiVersion = ''] = [textAt(list, 'kind'), textAt(list, 'apiVersion')];
  return { kind, apiVersion, paged: Boolean(textAt(list, 'metadata.continue')) };
}

/** A document, an item of a list, or the `frame` of a list around its items. `ends`: a list is seen to its end. */
export type Segment = { line: number; endLine: number; ends?: ListEnd } & (
  | { type: 'document'; value: Json; lineOf: LineOf; isVerbatim?: boolean; maybeCut?: boolean }
  | { type: 'frame' }
  | { type: 'text'; format: 'YAML' | 'JSON'; problem: Problem | null }
);

export function toSegment(parsed: Parsed, format: 'YAML' | 'JSON', line: number, endLine: number): Segment {
  return 'problem' in parsed
    ? { type: 'text', format, problem: parsed.problem, line, endLine }
    : { type: 'document', value: parsed.value, lineOf: parsed.lineOf, isVerbatim: parsed.isVerbatim, line, endLine };
}

/** A large document is not stored, if `readLarge` will give the same. An item with no kind may yet take its list's. */
export function asLarge(parsed: Parsed, isItem: boolean): Parsed {
  if (!('value' in parsed) || !isObject(parsed.value) || 'items' in parsed.value || 'Items' in parsed.value)
    return parsed;
  return { ...parsed, isVerbatim: !isItem || (Boolean(parsed.value.kind) && isListItem(parsed.value)) };
}

export function tooLarge(line: number, { documentBytes }: Limits): { problem: Problem } {
  return { problem: { code: 'limit', reason: `it exceeds the documentBytes limit of ${documentBytes}`, line } };
}

export function tooManyNodes(line: number, { documentNodes }: Limits): { problem: Problem } {
  return { problem: { code: 'limit', reason: `it exceeds the documentNodes limit of ${documentNodes}`, line } };
}

export function tooDeep(line: number): { problem: Problem } {
  return { problem: { code: 'limit', reason: `it is nested more than ${MAX_DEPTH} levels deep`, line } };
}

/** Whether a list that starts with this item can be taken apart. Any other list is one document. */
export function isListItem(value: Json): boolean {
  return isObject(value) && (isObject(value.metadata) || ('name' in value && 'selfLink' in value));
}

/** The API leaves the kind off the items of a typed list. `list` is called only then, as it may have to read ahead. */
export function inheritKind(item: Json, list: () => Json): void {
  if (!isObject(item) || !isObject(item.metadata) || item.kind) return;
  const kind = /^(.+)List$/.exec(textAt(list(), 'kind') ?? '')?.[1];
  if (kind === undefined) return;
  item.kind = kind;
  const apiVersion = textAt(list(), 'apiVersion');
  if (apiVersion !== undefined) item.apiVersion ??= apiVersion;
}
