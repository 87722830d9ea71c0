import { boundaryOf } from './boundary.ts';
import type { Lines } from './lines.ts';
import { type Header, headerOf } from './table/header.ts';
import { podCellsOf } from './table/rows.ts';

/** From here on a window ends between two rows or two descriptions, so that few resources are held at once. */
const USUAL_LINES = 1000;
/** From here on it ends at any gap between paragraphs, and at twice as much it ends anywhere. */
const LONG = { bytes: 8 * 2 ** 20, lines: 100_000 };
export const TOO_LONG = `it continues for more than ${2 * LONG.lines} lines or ${(2 * LONG.bytes) / 2 ** 20} MiB without a break`;

const TITLE_LINES = 6;
/** A here-document, or a value in a described ConfigMap. */
const OPENS_VALUE = /<<|^----$/;

/** Cuts a command's output into the stretches that text readers are given. */
export class Windows {
  /** Of the table that the last window ended in. */
  #header: Header | null = null;
  #end = 0;

  constructor(private readonly lines: Lines) {}

  /** `isCut`: it ends only because it is too long. */
  at(start: number): { window: string[]; isCut: boolean } {
    if (start !== this.#end) this.#header = null;
    const window: string[] = [];
    let isCut = false;
    for (let line = start, bytes = 0; line <= this.lines.last; line++) {
      const text = this.lines.at(line);
      const filled = Math.max(bytes / LONG.bytes, window.length / LONG.lines);
      const afterGap = window.length >= 2 && window.at(-1) === '' && window.at(-2) === '';
      if (afterGap && (filled > 1 || (window.length >= USUAL_LINES && text.startsWith('Name:')))) break;
      if (line > start && window.length % USUAL_LINES === 0 && this.#isRow(text) && !headerOf(window.at(-1) ?? ''))
        break;
      // A document under a title is not shown to text readers, which could find a table in one of its strings.
      const titled = line > start && window.length <= TITLE_LINES && /^(?:apiVersion: \S+|\{)$/.test(text);
      if ((titled && !OPENS_VALUE.test(window.at(-1) ?? '')) || boundaryOf(text) || (isCut = filled >= 2)) break;
      if (text === '') this.#header = null;
      else if (text.startsWith('NAME') || text.startsWith('LAST')) this.#header = headerOf(text);
      window.push(text);
      bytes += text.length + 16;
    }
    this.#end = start + window.length;
    return { window, isCut };
  }

  #isRow(text: string): boolean {
    return !text.startsWith(' ') && Boolean(this.#header?.cellsOf(text) ?? podCellsOf(text));
  }
}
