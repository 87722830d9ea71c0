import { stampOf } from '../../read/logs/records.ts';
import { boundaryOf } from '../../read/structure/boundary.ts';
import { visibleText } from '../documents/visible-text.ts';

/** Undoes what a word processor does to pasted and typed text. */
export function asTyped(text: string): string {
  return visibleText(text)
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/(?<= )[–—](?=[a-z]{2})/g, '--')
    .replace(/[\u2010-\u2014]/g, '-')
    .replaceAll('…', '...')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/\n?$/, '\n');
}

/** One row of a page or of a mail. */
export interface WrappedRow {
  text: string;
  /** The first word of the next row would not have fitted on it. */
  isFull: boolean;
  /** It was cut where the room ended, even inside a word. */
  isCut?: boolean;
}

const FIELD = /^(?:[\w./-]+:(?: |$)|- |[}\]])/;
const OWN_LINE = /^(?:$| {2}|\t|\S+(?: \S+)? {2,}\S|\{"|[A-Z]\w+: [A-Za-z]|[A-Z][\w -]*:$)/;

/** Lines of one output often start alike. */
const openingOf = (text: string): string => /^(?:[│╷╵|+]|.{0,5})/.exec(text)?.[0].replace(/\d/g, '0') ?? '';

function startsAfresh(row: string, above: string): boolean {
  if (OWN_LINE.test(row) || stampOf(row) || boundaryOf(row) || openingOf(row) === openingOf(above)) return true;
  // An error's chain has words with colons, like the keys of YAML.
  return FIELD.test(row) && /^\s*(?:- )?[a-z][\w./-]*: \S+$|^\s*- \S+$/.test(above);
}

/** Puts together the lines that a page's edge or a mail program broke. */
export function unwrapRows(rows: WrappedRow[]): string[] {
  const lines: string[] = [];
  let above: WrappedRow | undefined;
  for (const row of rows) {
    const line = lines.at(-1) ?? '';
    if (!above?.isFull || startsAfresh(row.text, line)) lines.push(row.text);
    else lines[lines.length - 1] = line + (above.isCut || above.text.endsWith(' ') ? '' : ' ') + row.text;
    above = row;
  }
  return lines;
}

export const firstWordOf = (text = ''): string => /^ ?\S*/.exec(text)?.[0] ?? '';

const MAIL_WIDTHS = { least: 64, most: 80 };

/** Plain mail is broken between words before column 80, unless it is marked as flowed. */
export function unwrapMail(text: string): string {
  const rows = text.split('\n');
  const width = rows.reduce((most, row) => (row.trim().includes(' ') ? Math.max(most, row.trimEnd().length) : most), 0);
  if (width < MAIL_WIDTHS.least || width > MAIL_WIDTHS.most) return text;
  const isFull = (row: string, at: number): boolean =>
    row.trim() !== '' && row.trimEnd().length + 1 + firstWordOf(rows[at + 1]).length > width;
  return unwrapRows(rows.map((row, at) => ({ text: row, isFull: isFull(row, at) }))).join('\n');
}

const QUOTE = /^(?:> ?)+/gm;
/** Where an earlier mail starts: Outlook's and others' separators, "On … wrote:" in a few languages, and bare headers. */
const EARLIER_MAIL =
  /^(?=-{2,} ?(?:Original|Forwarded|Ursprüngliche|Message d'origine)\b|(?:On|Am|Le|El) .{8,200}\n?.{0,100}(?:wrote|schrieb.{0,100}|a écrit ?|escribió):$|(?:From|Von|De): .*\n(?:Sent|Date|Gesendet|Envoyé|Enviado) ?: )/m;

export const unquoted = (text: string): string => text.replace(QUOTE, '');

/** A reply stands above what it answers, and later output counts for more, so the oldest mail is put first. */
export function oldestFirst(text: string): string {
  return text
    .split(EARLIER_MAIL)
    .reverse()
    .map((mail) => mail.trimEnd())
    .join('\n\n');
}
