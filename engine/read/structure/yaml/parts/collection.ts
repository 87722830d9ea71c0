import { isObject, type Json, type JsonObject } from '../../../../model/index.ts';
import { type Place, setKey } from '../../places.ts';
import type { Built } from '../general.ts';
import type { Source } from './source.ts';

interface Part {
  text: string;
  /** The index of its first item. */
  first: number;
  children: Place['children'];
}

/** A long list or mapping, put together from runs of its entries. */
export class Collection {
  readonly built: Built;
  readonly #value: Json[] | JsonObject;
  readonly #parts: Part[] = [];

  /** `depth` counts the collections around it. */
  constructor(
    private readonly source: Source,
    readonly isList: boolean,
    start: number,
    private readonly depth: number,
  ) {
    source.checkDepth(depth + 1);
    this.#value = isList ? [] : {};
    const place = { line: source.lineAt(start), children: { get: (key: string | number) => this.#placeOf(key) } };
    this.built = { value: this.#value, place, nodes: 1, depth: 1 };
  }

  /** Adds the entries between two offsets, which `frame` makes a document. */
  addRun(start: number, end: number, frame: (text: string) => string): void {
    if (start >= end) return;
    const text = this.source.text.slice(start, end);
    this.#add(
      this.source.parse(() => frame(text), start),
      text,
      start,
    );
  }

  /** Adds one entry whose value was read apart. `key` is undefined in a list. */
  addLarge(key: string | undefined, line: number, { value, place, nodes, depth }: Built): void {
    const children = new Map([[key ?? 0, key === undefined ? place : { ...place, line }]]);
    const holder = key === undefined ? [value] : { [key]: value };
    this.#add({ value: holder, place: { line, children }, nodes, depth: depth + 1 }, key ?? '', 0);
  }

  #add({ value: entries, place, nodes, depth, inherited }: Built, text: string, start: number): void {
    const value = this.#value;
    this.#parts.push({ text, first: Array.isArray(value) ? value.length : 0, children: place.children });
    this.source.checkDepth(this.depth + depth);
    this.built.nodes += nodes;
    this.built.depth = Math.max(this.built.depth, depth);
    if (Array.isArray(value) && Array.isArray(entries)) for (const item of entries) value.push(item);
    else if (isObject(value) && isObject(entries)) {
      for (const key in entries) {
        if (!inherited?.has(key) || !Object.hasOwn(value, key)) setKey(value, key, entries[key] ?? null);
      }
    } else this.source.refuse("expected ':' after a mapping key", start);
  }

  #placeOf(key: string | number): Place | undefined {
    if (typeof key !== (this.isList ? 'number' : 'string') || !Object.hasOwn(this.#value, key)) return undefined;
    if (typeof key === 'number') {
      const part = this.#parts.findLast(({ first }) => first <= key);
      return part?.children?.get(key - part.first);
    }
    const holds = ({ children }: Part): boolean => children?.get(key) !== undefined;
    // Only a key that is escaped or inherited is not in its part's text.
    const part = this.#parts.findLast((it) => it.text.includes(key) && holds(it)) ?? this.#parts.findLast(holds);
    return part?.children?.get(key);
  }
}

/** The one key of a mapping with no value. Undefined for anything else, and for `<<`, whose value is no entry. */
export function keyIn(source: Source, mapping: string, offset: number): string | undefined {
  const { value } = source.parse(() => mapping, offset);
  const [key] = isObject(value) ? Object.keys(value) : [];
  return key === '<<' ? undefined : key;
}
