import { isObject, type Json, type JsonObject } from '../model/index.ts';

/** As in sources.ts: so much of a secret is known for what it is. */
const PIECE = 8;
/** Of a long field, its start and this much on each side of a place. No key or token is longer. */
const REACH = 16 * 1024;
/** The fields beside one tell what it is, as a variable's name does, or the words of a command. */
const SIBLINGS = 400;
const WHOLE_PLACES = 50;

/** Finds where the fields of a body, in turn, hold a text or the first copy of any piece of it. */
function finderOf(text: string): (field: string) => number[] {
  const pieces = new Set(Array.from({ length: text.length + 1 - PIECE }, (_, at) => text.slice(at, at + PIECE)));
  // Each character moves the earlier ones up, so this depends on the last eight alone.
  const next = (hash: number, code: number): number => ((hash << 2) ^ code) & 0xffff;
  const hashes = new Uint8Array(2 ** 16);
  for (let at = 0, hash = 0; at < text.length; at++) hashes[(hash = next(hash, text.charCodeAt(at)))] = 1;
  let [wholes, within] = [0, 0];
  return (field) => {
    const places: number[] = [];
    if (field.length <= text.length && text.includes(field) && within++ < SIBLINGS) places.push(0);
    for (let at = -1; wholes < WHOLE_PLACES && (at = field.indexOf(text, at + 1)) >= 0; wholes++) places.push(at);
    for (let at = 0, hash = 0; pieces.size > 0 && at < field.length; at++) {
      hash = next(hash, field.charCodeAt(at));
      if (hashes[hash] && at + 1 >= PIECE && pieces.delete(field.slice(at + 1 - PIECE, at + 1))) places.push(at);
    }
    return places;
  };
}

function around(field: string, places: readonly number[]): string {
  let [kept, end] = [field.slice(0, REACH), REACH];
  for (const place of places.toSorted((a, b) => a - b)) {
    const start = Math.max(end, place - REACH);
    kept += (start > end ? '\n' : '') + field.slice(start, (end = Math.max(end, place + REACH)));
  }
  return kept;
}

/** The part of a body that `text` could have been taken from, for one that is too large to be masked whole. */
export function excerptFor(text: string, body: JsonObject): JsonObject {
  const placesIn = finderOf(text);
  const excerptOf = (value: Json | undefined): Json | undefined => {
    if (typeof value === 'string') {
      const places = placesIn(value);
      return places.length > 0 ? around(value, places) : undefined;
    }
    if (typeof value !== 'object' || value === null) return undefined;
    const holder = value as Record<string | number, Json | undefined>;
    const keys = Array.isArray(value) ? value.keys() : Object.keys(value);
    const kept: [string | number, Json][] = [];
    let [isFound, seen] = [false, 0];
    for (const key of keys) {
      const field = holder[key];
      const excerpt = excerptOf(field);
      isFound ||= excerpt !== undefined;
      const isContext = seen++ < SIBLINGS && (typeof field !== 'object' || key === 'command');
      const shown = excerpt ?? (isContext ? (typeof field === 'string' ? field.slice(0, REACH) : field) : undefined);
      if (shown !== undefined) kept.push([key, shown]);
    }
    if (!isFound) return undefined;
    return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
  };
  const excerpt = excerptOf(body);
  return isObject(excerpt) ? excerpt : {};
}
