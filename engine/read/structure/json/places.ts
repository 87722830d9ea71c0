import { closingQuote } from '../../logs/json-fields.ts';
import type { Place } from '../places.ts';

/** A shorter value is searched again each time, which costs less than keeping the entries of each of thousands. */
const KEPT_FROM = 16 * 1024;

const keyIn = (quoted: string): string =>
  quoted.includes('\\') ? (JSON.parse(quoted) as string) : quoted.slice(1, -1);

/** A value in valid JSON. Its entries are found only when one is asked for, as a large document has millions. */
export class JsonPlace implements Place {
  #entries: Map<string | number, JsonPlace> | undefined;

  /** The value is the first thing from `start` on. */
  constructor(
    private readonly text: string,
    private readonly start: number,
    readonly line: number,
  ) {}

  get children(): Map<string | number, JsonPlace> {
    if (this.#entries) return this.#entries;
    const { text } = this;
    const entries = new Map<string | number, JsonPlace>();
    let { line, start: at } = this;
    let [depth, isList, entryDue] = [0, false, false];
    for (; at < text.length; at++) {
      const char = text[at];
      if (char === '\n') line++;
      else if (char === ' ' || char === ':' || char === '\t' || char === '\r') continue;
      else if (char === '}' || char === ']') {
        if (--depth === 0) break;
      } else if (char === ',') entryDue = depth === 1;
      else {
        const opens = char === '{' || char === '[';
        if (depth === 0 && !opens) break;
        const end = char === '"' ? closingQuote(text, at + 1) : at;
        if (entryDue && isList) entries.set(entries.size, new JsonPlace(text, at, line));
        else if (entryDue) entries.set(keyIn(text.slice(at, end + 1)), new JsonPlace(text, end + 1, line));
        entryDue = opens && ++depth === 1;
        if (entryDue) isList = char === '[';
        at = end;
      }
    }
    if (at - this.start > KEPT_FROM) this.#entries = entries;
    return entries;
  }
}
