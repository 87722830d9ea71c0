import type { Text } from '../../kernels/text.ts';
import { startPattern, finishPattern } from './pattern.ts';

/** A power of two. The table is emptied when it is half full. */
const SLOTS = 2 ** 16;

/** A 52-bit hash of a pattern's text: the same in every bundle, and exact in a double. */
function patternId(pattern: string): number {
  let low = 0x811c9dc5;
  let high = 0x27d4eb2f;
  for (let at = 0; at < pattern.length; at++) {
    const code = pattern.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** The id as text. What is shown comes from `PatternNames`. */
export function patternLabel(id: number): string {
  return id.toString(16).padStart(13, '0');
}

/** Of a label's digits, these come from a text, and the rest from a place. */
const TEXT_DIGITS = 6;
const placeDigits = (file: string, line: number): string =>
  patternLabel(patternId(`${file}:${line}`)).slice(TEXT_DIGITS);

/** A label of the same form, for a pattern whose id would tell of a secret. It can be found again without masking every pattern. */
export function labelByPlace(masked: string, file: string, line: number): string {
  return patternLabel(patternId(masked)).slice(0, TEXT_DIGITS) + placeDigits(file, line);
}

export const isOfPlace = (label: string, file: string, line: number): boolean =>
  label.endsWith(placeDigits(file, line));

/** Gives messages the ids of their patterns, and keeps the text of each pattern that it has not met lately. */
export class PatternIds {
  /** Two numbers for each slot: 52 bits of a raw pattern's hash, plus one, and its id. Side by side, they cost one cache miss. */
  readonly #table = new Float64Array(2 * SLOTS);
  #used = 0;
  #new = new Map<number, string>();

  idOf(message: Text): number {
    const hash = startPattern(message) + 1;
    const table = this.#table;
    let slot = (hash | 0) & (SLOTS - 1);
    while (table[2 * slot] !== hash && table[2 * slot] !== 0) slot = (slot + 1) & (SLOTS - 1);
    if (table[2 * slot] === hash) return table[2 * slot + 1] ?? 0;

    const text = finishPattern();
    const id = patternId(text);
    this.#new.set(id, text);
    table.set([hash, id], 2 * slot);
    if (++this.#used > SLOTS / 2) {
      table.fill(0);
      this.#used = 0;
    }
    return id;
  }

  takeNew(): Map<number, string> {
    const taken = this.#new;
    this.#new = new Map();
    return taken;
  }
}
