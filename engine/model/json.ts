export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

/** Keys and list indexes from the root of a document. */
export type FieldPath = readonly (string | number)[];

/** A path, or its dotted form for keys that hold no dot. */
export type Field = FieldPath | string;

/** Dotted paths come from code and rules, never from a bundle, so they are few. */
const parsedPaths = new Map<string, FieldPath>([['', []]]);

export function toPath(field: Field): FieldPath {
  if (typeof field !== 'string') return field;
  let path = parsedPaths.get(field);
  if (!path) parsedPaths.set(field, (path = field.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key))));
  return path;
}

/** Undefined if the text is not JSON. */
export function jsonOf(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: Json | undefined, field: Field): Json | undefined {
  let value = root;
  for (const key of toPath(field)) {
    if (Array.isArray(value)) value = typeof key === 'number' ? value[key] : undefined;
    else if (isObject(value) && Object.hasOwn(value, key)) value = value[key];
    else return undefined;
  }
  return value;
}

/** Any scalar as text, since YAML, tables and `describe` disagree on the type of the same field. */
export function scalarText(value: Json | undefined): string | undefined {
  if (typeof value === 'string') return value;
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

export function textAt(root: Json | undefined, field: Field): string | undefined {
  return scalarText(valueAt(root, field));
}

export function numberAt(root: Json | undefined, field: Field): number | undefined {
  const text = textAt(root, field);
  return text === undefined || text.trim() === '' || Number.isNaN(Number(text)) ? undefined : Number(text);
}

/** An ISO 8601 field as epoch milliseconds. */
export function timeAt(root: Json | undefined, field: Field): number | null {
  const text = textAt(root, field) ?? '';
  // Without a zone Date.parse would use this machine's; Go writes year 1 for "never".
  const time = /^\d{4}-.*(?:Z|[+-]\d\d:?\d\d)$/.test(text) ? Date.parse(text) : NaN;
  return time > 0 ? time : null;
}

export function listAt(root: Json | undefined, field: Field): Json[] {
  const value = valueAt(root, field);
  return Array.isArray(value) ? value : [];
}

export function objectAt(root: Json | undefined, field: Field): JsonObject {
  const value = valueAt(root, field);
  return isObject(value) ? value : {};
}

/** A copy of JSON-like data with every string changed. `path` is the keys that lead to it, such as `findings.steps.text`. */
export function mapStrings<T>(value: T, change: (text: string, path: string) => string, path = ''): T {
  if (typeof value === 'string') return change(value, path) as T;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change, path)) as T;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    mapStrings(item, change, path ? `${path}.${key}` : key),
  ]);
  return Object.fromEntries(entries) as T;
}
