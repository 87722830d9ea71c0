/** Stands where a secret was. */
export const MASK = '[masked]';

/** A mask or a pseudonym. */
export const HIDDEN = /\[(?:masked|(?:ip|mac|host|email|term)-\d+)\]/;

/** A stretch of text, `end` exclusive. */
export interface Span {
  start: number;
  end: number;
}

export type Finder = (text: string) => Span[];

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** Where `pattern`, which must be global, next matches; the end of the text when it does not. */
export function nextMatch(text: string, pattern: RegExp, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

/** The text that a sticky `pattern` matches right at `at`. */
export function matchAt(text: string, pattern: RegExp, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** The first group of each match of a pattern with the flags `dg`. */
export function groupSpans(text: string, pattern: RegExp, accept?: (value: string) => boolean): Span[] {
  const spans: Span[] = [];
  for (const match of text.matchAll(pattern)) {
    const [start, end] = match.indices?.[1] ?? [0, 0];
    if (end > start && (accept?.(text.slice(start, end)) ?? true)) spans.push({ start, end });
  }
  return spans;
}

/**
 * A pattern for `groupSpans`, after the hints: in lower case, texts of which every match holds one. Compiling a pattern
 * takes far longer than looking for those, and so does running it.
 */
export type Shape = [hints: string[], pattern: RegExp, accept?: (value: string) => boolean];

export function shapeSpans(text: string, shapes: Shape[]): Span[] {
  const lower = text.toLowerCase();
  const spans: Span[] = [];
  for (const [hints, pattern, accept] of shapes)
    if (hints.some((hint) => lower.includes(hint)))
      for (const span of groupSpans(text, pattern, accept)) spans.push(span);
  return spans;
}

/** In order, without overlaps, and cut at line ends so that masking keeps the line count and the indentation. */
export function tidySpans(text: string, spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged.flatMap(({ start, end }) =>
    Array.from(text.slice(start, end).matchAll(/\S(?:[^\n]*\S)?/g), (line) => ({
      start: start + line.index,
      end: start + line.index + line[0].length,
    })),
  );
}

export function maskSpans(text: string, spans: Span[], mask = MASK): string {
  if (spans.length === 0) return text;
  let masked = '';
  let at = 0;
  for (const { start, end } of tidySpans(text, spans)) {
    masked += text.slice(at, start) + mask;
    at = end;
  }
  return masked + text.slice(at);
}

/** The stretches of `text` that `masked` has masks for. */
export function maskedSpans(text: string, masked: string): Span[] {
  if (text === masked) return [];
  const [head = '', ...kept] = masked.split(MASK);
  let at = head.length;
  return kept.map((piece, index) => {
    const end = index === kept.length - 1 ? text.length - piece.length : Math.max(at, text.indexOf(piece, at + 1));
    const span = { start: at, end };
    at = end + piece.length;
    return span;
  });
}
