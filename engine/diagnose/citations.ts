import { LRUCache } from 'lru-cache';
import { anchorOf } from '../match/anchors.ts';
import { eventTime } from '../match/resource-messages.ts';
import {
  type Evidence,
  type FieldPath,
  isoTime,
  type Json,
  labelOf,
  type Limits,
  type Message,
  type Resource,
  textAt,
  timeAt,
} from '../model/index.ts';
import { clipped } from '../read/text/clip.ts';
import { maskLines, sourceAt } from '../redact/lines.ts';
import { maskedTextAt } from '../redact/resource.ts';
import type { Masker } from '../redact/secrets.ts';
import { secretsFrom, type Source } from '../redact/sources.ts';
import { maskSpans } from '../redact/spans.ts';
import { JoinedResource } from '../snapshot/joined.ts';
import type { BundleStore } from '../store/store.ts';
import { Locator } from './locator.ts';
import { fitToQuote, shorten } from './shorten.ts';

/** A longer line holds a whole document, and tells a reader nothing about one field. */
const MAX_FIELD_LINE = 400;
const MAX_QUOTED_LINES = 4;
/** No screen wraps at this width, and so long a line holds its own context. */
const MAX_SOURCE_LINE = 2000;
const REMEMBERED_CHARACTERS = 4 * 2 ** 20;
/** A key of JSON or YAML, and what follows it without quotes or a comma. */
const FIELD_LINE = /^ *(?:- )?"?([\w./-]+)"?:(?: "?(.*?)"?,?)?$/;

/** When the condition that holds a field last changed. */
function transitionTime(body: Json, path: FieldPath): number | null {
  for (let depth = path.length; depth > 0; depth--) {
    const time = timeAt(body, [...path.slice(0, depth), 'lastTransitionTime']);
    if (time !== null) return time;
  }
  return null;
}

/** Finds and masks the lines that prove a finding. */
export class Citations {
  readonly #store: BundleStore;
  readonly #mask: Masker;
  readonly #locator: Locator;
  /** Several findings cite the same lines, and each looks at them twice. */
  readonly #sources = new LRUCache<string, Source>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: ({ text }, key) => text.length + key.length,
  });

  constructor(store: BundleStore, limits: Limits) {
    this.#store = store;
    this.#mask = store.masker();
    this.#locator = new Locator(store, limits);
  }

  ofLine(file: string, line: number): Evidence {
    const [text = ''] = maskLines(this.#store.textFile(file), line, line, this.#mask);
    return { file, line, text: shorten(text.trim(), '', MAX_FIELD_LINE), time: null };
  }

  ofField(object: Resource, path: FieldPath): Evidence {
    const resource = object instanceof JoinedResource ? object.sourceOf(path) : object;
    const { file, body } = resource;
    const line = this.#locator.lineOf(resource, path);
    const raw = this.#store.fileTable.revisit(file).line(line);
    const value = textAt(body, path);
    const standsAlone =
      raw.length <= MAX_FIELD_LINE && (value === undefined || resource.partial || raw.includes(value));
    let text: string;
    if (standsAlone && this.#isOpenField(resource, path, raw)) {
      this.#sources.set(`${line} ${line} ${file}`, { text: raw, secrets: [] });
      text = raw;
    } else if (standsAlone) text = this.#maskedLine(file, line);
    else if (value === undefined) text = `${labelOf(resource)}: ${path.join('.')}`;
    else text = `${path.findLast((key) => typeof key === 'string')}: ${maskedTextAt(resource, path, this.#mask)}`;
    const time = resource.kind === 'Event' ? eventTime(body) : transitionTime(body, path);
    return { file, line, text: shorten(this.#mask(text.trim())), time: isoTime(time) };
  }

  ofMessage(message: Message): Evidence {
    const { file, field, matched } = message;
    const resource = field && this.#store.resourceTable.byId(field.resource);
    const masked = maskSpans(message.text, this.sourceOf(message).secrets);
    const quoted = resource
      ? { line: this.#lineOfText(resource, field.path, message), text: masked }
      : this.#quoteLog(message, masked);
    return { file, line: quoted.line, text: fitToQuote(quoted.text.trim(), matched), time: isoTime(message.time) };
  }

  /** A message with its secrets. Only the lines around it may show that it is part of one. */
  sourceOf({ text, file, line, endLine, field }: Message): Source {
    const own = this.#mask.find(text);
    const isInLines = !field || line === endLine;
    return { text, secrets: isInLines ? [...own, ...secretsFrom(this.sourceAt(file, line, endLine), text)] : own };
  }

  /** Lines of a file with their secrets. */
  sourceAt(path: string, from: number, to: number): Source {
    const key = `${from} ${to} ${path}`;
    let source = this.#sources.get(key);
    if (source) return source;
    const file = this.#store.fileTable.find(path) && this.#store.fileTable.revisit(path);
    const line = (number: number): string => clipped(file?.line(number) ?? '', MAX_SOURCE_LINE);
    const narrow = { path, size: file?.size ?? 0, lineCount: file?.lineCount ?? 0, line };
    source = sourceAt(narrow, from, to, this.#mask) ?? { text: '', secrets: [] };
    this.#sources.set(key, source);
    return source;
  }

  /** Whether a line is one field of a parsed object and no secret. The object tells that better than the lines around. */
  #isOpenField(resource: Resource, path: FieldPath, raw: string): boolean {
    const [, key, rest = ''] = FIELD_LINE.exec(raw) ?? [];
    if (resource.partial || resource.line === resource.endLine || key === undefined) return false;
    if (this.#mask.find(raw).length > 0) return false;
    if (/^[{[]?$/.test(rest)) return /^[a-z][A-Za-z]*$/.test(key) && path.includes(key);
    return key === path.at(-1) && rest === maskedTextAt(resource, path, this.#mask);
  }

  /** The text of a block scalar starts below its key. */
  #lineOfText(resource: Resource, path: FieldPath, { text, matched = '' }: Message): number {
    const line = this.#locator.lineOf(resource, path);
    const file = this.#store.fileTable.revisit(resource.file);
    if (!/: [|>][+-]?\d?$/.test(file.line(line).slice(-8))) return line;
    const anchor = anchorOf(matched).toLowerCase();
    const last = Math.min(resource.endLine, line + text.split('\n').length);
    for (let below = line + 1; below <= last; below++)
      if (file.line(below).toLowerCase().includes(anchor)) return below;
    return line + 1;
  }

  /** Of a record of several lines, quotes from the line that matched. */
  #quoteLog({ file, line, endLine, matched = '' }: Message, masked: string): { line: number; text: string } {
    if (line === endLine) return { line, text: masked };
    const raw = this.#store.lines(file, line, endLine);
    const anchor = anchorOf(matched).toLowerCase();
    const holdsAnchor = (it: string): boolean => it.toLowerCase().includes(anchor);
    const decoded = masked.split('\n');
    const [rawIndex, index] = [raw.findIndex(holdsAnchor), decoded.findIndex(holdsAnchor)];
    const from = rawIndex === -1 ? 0 : Math.max(0, index);
    return { line: line + Math.max(0, rawIndex), text: decoded.slice(from, from + MAX_QUOTED_LINES).join('\n') };
  }

  #maskedLine(file: string, line: number): string {
    const { text, secrets } = this.sourceAt(file, line, line);
    return maskSpans(text, secrets);
  }
}
