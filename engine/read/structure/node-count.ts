import type { Limits } from '../../model/index.ts';
import { closingQuote } from '../logs/json-fields.ts';
import { MAX_DEPTH, type Problem, tooDeep, tooManyNodes } from './segment.ts';

/** A key that is new takes a string and a place in a table. One that is repeated takes nothing. */
const NEW_KEY = 2;
/** A power of two. */
const RECENT_KEYS = 2 ** 14;
const KEY_CHARACTERS = 256;

const [QUOTE, COMMA, COLON] = [0x22, 0x2c, 0x3a];
const [OPENING, CLOSING] = [0x7b, 0x7d];
/** Makes a square bracket a curly one. */
const CURLY = 0x20;

/** Tells from JSON text, before it is parsed, how much memory its value will take: about 50 bytes for each node. */
export class NodeCount {
  nodes = 0;
  readonly #keys = new Int32Array(RECENT_KEYS);

  /** Gives the depth of its nesting. */
  add(json: string): number {
    let [depth, deepest, start, end] = [0, 0, 0, 0];
    for (let at = 0; at < json.length; at++) {
      const code = json.charCodeAt(at);
      if (code === QUOTE) {
        start = at;
        end = at = closingQuote(json, at + 1);
        if (at < 0) break;
      } else if (code === COMMA) this.nodes++;
      else if (code === COLON) this.#addKey(json, Math.max(start, end - KEY_CHARACTERS), end);
      else if ((code | CURLY) === CLOSING) depth--;
      else if ((code | CURLY) === OPENING) {
        this.nodes++;
        deepest = Math.max(deepest, ++depth);
      }
    }
    return deepest;
  }

  #addKey(json: string, start: number, end: number): void {
    let hash = 0x811c9dc5;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ json.charCodeAt(at), 0x01000193);
    const slot = (hash ^ (hash >>> 16)) & (RECENT_KEYS - 1);
    if (this.#keys[slot] !== hash) this.nodes += NEW_KEY;
    this.#keys[slot] = hash;
  }
}

/** Why JSON text must not be parsed, if it is long enough for its nodes to matter. */
export function refusalOf(json: string, line: number, limits: Limits): { problem: Problem } | undefined {
  if (json.length <= limits.documentNodes) return undefined;
  const count = new NodeCount();
  if (count.add(json) > MAX_DEPTH) return tooDeep(line);
  return count.nodes > limits.documentNodes ? tooManyNodes(line, limits) : undefined;
}
