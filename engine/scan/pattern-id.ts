import { textKernel } from '../kernels/text.ts';
import { draftPattern, finishPattern } from '../read/logs/pattern.ts';

const MAX_REMEMBERED = 100_000;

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

/** The id as reports give it. */
export function patternLabel(id: number): string {
  return id.toString(16).padStart(13, '0');
}

/** Gives messages the ids of their patterns, and keeps the text of each pattern that it has not met lately. */
export class PatternIds {
  /** By the two parts of a draft's hash. */
  readonly #known = new Map<number, { check: number; id: number }>();
  #new = new Map<number, string>();

  idOf(message: string): number {
    const key = draftPattern(message);
    const check = textKernel().draftCheck();
    const known = this.#known.get(key);
    if (known?.check === check) return known.id;
    if (this.#known.size > MAX_REMEMBERED) this.#known.clear();
    const text = finishPattern();
    const id = patternId(text);
    this.#known.set(key, { check, id });
    this.#new.set(id, text);
    return id;
  }

  takeNew(): Map<number, string> {
    const taken = this.#new;
    this.#new = new Map();
    return taken;
  }
}
