import { endOfLine, MASK, matchAt, nextMatch, type Span } from '../spans.ts';

interface Value extends Span {
  quoted: boolean;
}

/** `line`: a YAML or INI value, which runs to the end of its line. `word`: a value among others. */
export type Reach = 'line' | 'word';

const CLOSERS: Record<string, RegExp> = {
  '"': /\\.|["”\n]/g,
  "'": /''|\\'(?![\s,)}\]]|$)|['’\n]/g,
  '`': /[`\n]/g,
  '“': /[”“"\n]/g,
  '”': /[”“"\n]/g,
  '„': /[”“"\n]/g,
  '‘': /[’‘'\n]/g,
  '’': /[’‘'\n]/g,
};

/** A separator ends a word only where another field follows, since passwords hold commas too. */
const WORD_END = /\s|\\+["nrt]|["'`](?![\w!@#$%^&*])|[,;&](?=\s|$|["'\\]|[\w.-]{1,40}[=:])|[)\]}]{1,4}(?=[\s,"':]|$)/g;

function closingQuote(text: string, closer: RegExp, from: number): number {
  closer.lastIndex = from;
  for (let match = closer.exec(text); match; match = closer.exec(text)) {
    if (match[0].length === 1) return match.index;
  }
  return text.length;
}

/** The scalar that starts at `at`. A quote that is never closed runs to the end of the line. */
export function readValue(text: string, at: number, reach: Reach): Value {
  const closer = CLOSERS[text.charAt(at)];
  if (closer) return { start: at + 1, end: closingQuote(text, closer, at + 1), quoted: true };
  if (text.startsWith(MASK, at)) return { start: at, end: at + MASK.length, quoted: false };
  if (reach === 'word') return { start: at, end: nextMatch(text, WORD_END, at), quoted: false };
  const line = text.slice(at, endOfLine(text, at));
  const comment = line.indexOf(' # ');
  return { start: at, end: at + (comment < 0 ? line : line.slice(0, comment)).trimEnd().length, quoted: false };
}

/** The lines after the one that ends at `from`, for as long as they are indented past `column`. */
export function indentedBlock(text: string, from: number, column: number): Span {
  let end = from;
  while (end < text.length) {
    const indent = matchAt(text, /[ \t]*/y, end + 1)?.length ?? 0;
    const lineEnd = endOfLine(text, end + 1);
    if (indent <= column && text.slice(end + 1 + indent, lineEnd).trim() !== '') break;
    end = lineEnd;
  }
  return { start: from, end };
}
