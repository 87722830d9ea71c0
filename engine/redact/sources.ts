import { isDistinctive } from './known.ts';
import { MASK, maskSpans, type Span, tidySpans } from './spans.ts';

/** A text of the bundle, with its secrets as they were found in their context. */
export interface Source {
  text: string;
  secrets: Span[];
}

/** So much of a secret is known for what it is wherever it stands. */
const PIECE = 8;
/** A longer secret is a key, which is masked by its looks. */
const MAX_PIECEWISE = 512;

interface Secret {
  text: string;
  /** The characters beside it; empty at the end of a line. */
  before: string;
  after: string;
}

function secretsOf({ text, secrets }: Source): Secret[] {
  return tidySpans(text, secrets)
    .map(({ start, end }) => ({
      text: text.slice(start, end),
      before: text.charAt(start - 1).replace('\n', ''),
      after: text.charAt(end).replace('\n', ''),
    }))
    .filter((it) => it.text !== MASK);
}

function placesOf(part: string, text: string): Span[] {
  const places: Span[] = [];
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length))
    places.push({ start: at, end: at + part.length });
  return places;
}

/** Where a text holds the whole secret, with the neighbours that it had. Alone, a short word could be anything. */
function wholeIn(text: string, { text: secret, before, after }: Secret): Span[] {
  const fits = (own: string, its: string): boolean => own === '' || own === its || (its === '' && /\W/.test(own));
  return placesOf(secret, text).filter(
    ({ start, end }) => fits(text.charAt(start - 1), before) && fits(text.charAt(end), after),
  );
}

/** Where a decoded message holds the secrets of the lines that it was read from. */
export function secretsFrom(source: Source, text: string): Span[] {
  return secretsOf(source).flatMap((it) => (it.text.length >= PIECE ? placesOf(it.text, text) : wholeIn(text, it)));
}

/**
 * Masks, in any text that was made from the sources, what it took from their secrets, whole or in part. What the
 * sources also show in the open is not hidden by a password that happens to be the same.
 */
export function hiderOf(sources: Source[]): (text: string) => string {
  const secrets = [...new Map(sources.flatMap(secretsOf).map((it) => [it.before + it.text + it.after, it])).values()];
  if (secrets.length === 0) return (text) => text;
  const open = sources.map(({ text, secrets: spans }) => maskSpans(text, spans)).join('\n');
  const pieces = new Set<string>();
  for (const { text } of secrets) {
    if (text.length > MAX_PIECEWISE || text.includes('"') || !isDistinctive(text)) continue;
    for (let at = 0; at + PIECE <= text.length; at++) pieces.add(text.slice(at, at + PIECE));
  }

  return (text) => {
    if (open.includes(text)) return text;
    if (secrets.some((it) => it.text === text || (text.length >= PIECE && it.text.includes(text)))) return MASK;
    const spans = secrets
      .flatMap((it) => wholeIn(text, it))
      .filter(({ start, end }) => /[^\s.,]/.test(text.charAt(start - 1) + text.charAt(end)))
      .filter(({ start, end }) => !open.includes(text.slice(Math.max(0, start - 1), end + 1)));
    for (let start = 0; pieces.size > 0 && start + PIECE <= text.length; start++) {
      const piece = text.slice(start, start + PIECE);
      if (pieces.has(piece) && !open.includes(piece)) spans.push({ start, end: start + PIECE });
    }
    return maskSpans(text, spans);
  };
}
