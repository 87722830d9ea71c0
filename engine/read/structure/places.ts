import type { FieldPath, Json, JsonObject } from '../../model/index.ts';
import type { LineOf } from '../reader.ts';

/** The line of a value, and of the values inside it. */
export interface Place {
  line: number;
  children?: { get(key: string | number): Place | undefined };
}

export function lineIn(root: Place, path: FieldPath): number {
  let place = root;
  for (const key of path) {
    // A dotted path cannot tell the key "0" from the index 0.
    const child = place.children?.get(key) ?? place.children?.get(String(key));
    if (!child) break;
    place = child;
  }
  return place.line;
}

/** Works the places out on first use. */
export function lazyLineOf(locate: () => Place): LineOf {
  let root: Place | undefined;
  return (path) => lineIn((root ??= locate()), path);
}

/** Assigns a key that comes from the input, which may be `__proto__`. */
export function setKey(object: JsonObject, key: string, value: Json): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
