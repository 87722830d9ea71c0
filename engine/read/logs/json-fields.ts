/** One scalar of a JSON object, still escaped. Nested keys are joined by `/`; the items of a list repeat its key. */
export interface Field {
  key: string;
  value: string;
  quoted: boolean;
}

const QUOTE = 34;
const BACKSLASH = 92;
const MAX_DEPTH = 24;
const MAX_KEY_PATH = 120;
/** A record with more is a dump, and is matched as it stands: each field takes ten times the memory of its text. */
const MAX_FIELDS = 100_000;

/** The index of the quote that closes a string whose content starts at `from`, or -1. */
export function closingQuote(text: string, from: number): number {
  for (let at = text.indexOf('"', from); at >= 0; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((at - before) % 2 === 1) return at;
  }
  return -1;
}

const endsScalar = (code: number): boolean =>
  code === 44 || code === 125 || code === 93 || code === QUOTE || code <= 32;

/** Loggers write an object's identity as `{name, namespace}`, where klog text has `namespace/name`. */
function foldReference(fields: Field[], first: number, key: string): void {
  const own = fields.length - first;
  if (own > 2) return;
  const members = fields.slice(first);
  const name = members.find((field) => field.key === `${key}/name`);
  const namespace = members.find((field) => field.key === `${key}/namespace`);
  if (name === undefined || (own === 2 && namespace === undefined)) return;
  fields.length = first;
  fields.push({ key, value: namespace?.value ? `${namespace.value}/${name.value}` : name.value, quoted: true });
}

interface Container {
  key: string;
  isList: boolean;
  start: number;
  firstField: number;
}

/**
 * The scalars of the object that starts at `from` and ends the text; null if there is none. Unlike JSON.parse
 * it keeps repeated keys and the spelling of numbers, and reads a line that was cut short.
 */
export function jsonFields(text: string, from: number): Field[] | null {
  const fields: Field[] = [];
  const outer: Container[] = [];
  let inside: Container = { key: '', isList: false, start: from, firstField: 0 };
  let key: string | null = null;
  for (let at = from + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 44 || code === 58 || code <= 32) continue;
    if (code === 125 || code === 93) {
      if (key !== null && !inside.isList) return null;
      const parent = outer.pop();
      if (parent === undefined) return text.slice(at + 1).trim() === '' ? fields : null;
      if (fields.length === inside.firstField) {
        fields.push({ key: inside.key, value: text.slice(inside.start, at + 1), quoted: false });
      } else if (!inside.isList) foldReference(fields, inside.firstField, inside.key);
      inside = parent;
    } else if (code === QUOTE) {
      const close = closingQuote(text, at + 1);
      const value = close < 0 ? text.slice(at + 1) : text.slice(at + 1, close);
      at = close < 0 ? text.length : close;
      if (key === null) {
        key = inside.key === '' || inside.key.length > MAX_KEY_PATH ? value : `${inside.key}/${value}`;
        continue;
      }
      fields.push({ key, value, quoted: true });
    } else if (key === null) return null;
    else if (code === 123 || code === 91) {
      if (outer.length === MAX_DEPTH) return null;
      outer.push(inside);
      inside = { key, isList: code === 91, start: at, firstField: fields.length };
    } else {
      const start = at;
      while (at + 1 < text.length && !endsScalar(text.charCodeAt(at + 1))) at++;
      fields.push({ key, value: text.slice(start, at + 1), quoted: false });
    }
    if (fields.length > MAX_FIELDS) return null;
    key = inside.isList ? inside.key : null;
  }
  if (fields.length === 0) return null;
  if (key !== null && !inside.isList) fields.push({ key, value: '', quoted: false });
  return fields;
}

/**
 * As klog writes them. A tab follows a bare value: a space would fuse it with the next key into plain text
 * that the raw line does not hold, and that the byte filter therefore cannot find.
 */
export function renderFields(message: string | null, fields: readonly Field[]): string {
  if (fields.length === 0) return message ?? '';
  let text = message ? `"${message}"` : '';
  let separator = message ? ' ' : '';
  for (const { key, value, quoted } of fields) {
    text += quoted ? `${separator}${key}="${value}"` : `${separator}${key}=${value}`;
    separator = quoted ? ' ' : '\t';
  }
  return text;
}
