import { brief } from '../../../diagnose/errors/tidy.ts';
import type { Step } from '../../../model/index.ts';
import { oneLine, placeholdersOf, riskOf, shorten } from '../wording.ts';

/** What the first page is made of. A `step` has its command; a `plan` is a step in words alone. */
export type Block =
  | { type: 'title' | 'text' | 'warning' | 'route'; text: string }
  | { type: 'list'; items: string[] }
  | { type: 'line'; text: string; place: string }
  | { type: 'step' | 'plan'; number: number; step: Step };

/**
 * Sizes are those of html/style.ts in print, on a page as narrow as A4 and as short as Letter. A row is one line of
 * prose, and widths are in its ems. Markdown and text follow the same budget.
 */
export const PAGE_ROWS = 49;
export const HEADING_ROWS = 2.1;
const GAP = 0.3;
export const WIDTHS = { prose: 53, indented: 50, fact: 46, title: 38, heading: 30, code: 48 };

/** No less than in DejaVu Sans, the widest of the fonts that the page may get. */
function proseWidth(character: string): number {
  if (/[ ijlftr.,:;'|!()[\]/-]/.test(character)) return 0.41;
  if (/[mwMW@%#=+<>~^&…]/.test(character)) return 1;
  if (/[A-Z]/.test(character)) return 0.79;
  return /[ -~·’“”]/.test(character) ? 0.64 : 1.3;
}

const codeWidth = (character: string): number => (character === '\t' ? 4 : /[ -~]/.test(character) ? 0.5 : 1.1);

/** How many rows a text takes where it wraps at spaces. */
export function rowsOf(text: string, width = WIDTHS.prose, widthOf = proseWidth): number {
  let rows = 0;
  for (const line of text.split('\n')) {
    let used = 0;
    rows++;
    for (const word of line.split(/(?<= )/)) {
      let size = 0;
      for (const character of word) size += widthOf(character);
      if (used > 0 && used + size > width) [rows, used] = [rows + 1, 0];
      for (used += size; used > width; used -= width - 1) rows++;
    }
  }
  return rows;
}

function fittedBy(cut: typeof brief, text: string, fits: (text: string) => boolean, most: number): string {
  let length = Math.min(text.length, most);
  while (length > 12 && !fits(cut(text, length))) length = Math.floor(length * 0.96);
  return cut(text, length);
}

const MOST_IN_A_ROW = 130;

/** One line that takes no more than `rows`. */
export function fitted(text: string, rows: number, width = WIDTHS.prose): string {
  return fittedBy(shorten, oneLine(text), (it) => rowsOf(it, width) <= rows, rows * MOST_IN_A_ROW);
}

/** The stretch of a text that has most of these words, or else its two ends: an error ends with its reason. */
function tellingPart(text: string, length: number, words: string[]): string {
  if (text.length <= length) return text;
  const around = (word: string): string => {
    const start = Math.max(0, Math.min(text.indexOf(word) - Math.floor(length / 3), text.length - length));
    const rest = start === 0 ? text : `… ${text.slice(start + 2).replace(/^\S{0,30} |^[\udc00-\udfff]/, '')}`;
    return shorten(rest, length);
  };
  const worthOf = (part: string): number => words.filter((word) => part.includes(word)).length;
  const parts = words.filter((word) => text.includes(word)).map(around);
  return parts.reduce((best, part) => (worthOf(part) > worthOf(best) ? part : best), brief(text, length));
}

/** A quotation that takes no more than `rows`, and keeps what it has in common with the conclusion. */
export function fittedCode(text: string, rows: number, conclusion: string): string {
  const words = [...new Set(conclusion.match(/[\w./:-]{3,}\w|\d{3}/g))].slice(0, 30);
  const fits = (it: string): boolean => rowsOf(it, WIDTHS.code, codeWidth) <= rows;
  return fittedBy((it, length) => tellingPart(it, length, words), oneLine(text), fits, rows * MOST_IN_A_ROW);
}

/** Whether a command may not fit the width of paper, even when it is indented for a route. */
export function mayWrap(command: string): boolean {
  return rowsOf(command.trimEnd(), WIDTHS.code - 2, codeWidth) > command.trimEnd().split('\n').length;
}

/** What follows a step's words where its command is not given. */
export function planOf(step: Step): string {
  const facts = step.risk === 'read-only' ? '' : ` (${[riskOf(step), step.runOn].filter(Boolean).join('; on ')})`;
  return `${step.text}${step.unchecked ? '' : facts}${step.expect ? ` Expect: ${step.expect}` : ''}`;
}

function stepRows(step: Step): number {
  const facts = [riskOf(step), `On: ${step.runOn}`, step.placeholders.length > 0 && placeholdersOf(step)];
  return (
    rowsOf(oneLine(step.text), WIDTHS.indented) +
    1.15 * rowsOf(oneLine(facts.filter(Boolean).join(' WW ')), WIDTHS.indented) +
    (step.command ? 1.3 + rowsOf(step.command.trimEnd(), WIDTHS.code, codeWidth) + Number(mayWrap(step.command)) : 0) +
    (step.expect ? GAP + rowsOf(oneLine(`Expect: ${step.expect}`), WIDTHS.indented) : 0)
  );
}

function ownRows(block: Block): number {
  switch (block.type) {
    case 'title':
      return 1.1 * rowsOf(block.text, WIDTHS.title);
    case 'text':
      return rowsOf(block.text);
    case 'warning':
    case 'route':
      return rowsOf(block.text, WIDTHS.fact);
    case 'list':
      return rowsOf(block.items.join('\n'), WIDTHS.indented);
    case 'line':
      return rowsOf(block.text, WIDTHS.code, codeWidth) + rowsOf(block.place, WIDTHS.indented);
    case 'step':
      return stepRows(block.step);
    case 'plan':
      return rowsOf(oneLine(planOf(block.step)), WIDTHS.indented);
  }
}

export const heightOf = (blocks: Block[]): number => blocks.reduce((sum, block) => sum + GAP + ownRows(block), 0);

/** Nothing for a text that is empty. */
export function said(text: string | false | undefined, type: 'text' | 'warning' = 'text'): Block[] {
  return text ? [{ type, text }] : [];
}

export function listed(items: string[], limit: number): Block[] {
  const shown = items.length > limit ? [...items.slice(0, limit - 1), `and ${items.length - limit + 1} more`] : items;
  return items.length > 0 ? [{ type: 'list', items: shown.map((it) => fitted(it, 2, WIDTHS.indented)) }] : [];
}
