import { brief } from './errors/tidy.ts';

const MAX_QUOTED = 700;
const LEAD_IN = 250;

/** Text of a length fit to quote, with `literal` in view. Mask it first: a cut can hide what marks a secret. */
export function shorten(text: string, literal = '', length = MAX_QUOTED): string {
  if (text.length <= length) return text;
  const found = Math.max(0, text.toLowerCase().indexOf(literal.toLowerCase()));
  const start =
    found + literal.length + 100 <= length ? 0 : Math.min(Math.max(0, found - LEAD_IN), text.length - length);
  return `${start > 0 ? '…' : ''}${text.slice(start, start + length)}${start + length < text.length ? '…' : ''}`;
}

/** With no literal to keep in view it is the middle that goes, as an error ends with its cause. */
export const fitToQuote = (text: string, literal: string | undefined): string =>
  literal === undefined ? brief(text, MAX_QUOTED) : shorten(text, literal);
