import { UserError } from '../../model/index.ts';
import { NO_TEXT, type PdfPage, pdfPages, type PdfText } from '../documents/pdf.ts';
import { isLogoSize } from './pictures.ts';
import { firstWordOf, unwrapRows } from './prose.ts';
import type { Ticket } from './ticket.ts';

/** In heights of the text. */
const SPACE_WIDTH = 0.278;
const BLANK_LINE = 1.9;
const WIDEST_GAP = 200;
const WIDE_PAGE = 9999;
const PAGE_BOX = /(\/(?:Media|Crop)Box)\s*\[\s*0\s+0\s+[\d.]+\s+(\d+)[\d.]*\s*\]/g;

interface Row {
  texts: PdfText[];
  page: PdfPage;
  isAfterBlank: boolean;
}

function rowsOf(page: PdfPage): Row[] {
  const rows: Row[] = [];
  for (const text of page.texts.filter(({ str, height }) => str.trim() !== '' && height > 0)) {
    const last = rows.at(-1)?.texts.at(-1);
    const drop = last ? Math.abs(last.y - text.y) / Math.min(last.height, text.height) : 1;
    if (drop > 0.6) rows.push({ texts: [text], page, isAfterBlank: drop > BLANK_LINE });
    else rows.at(-1)?.texts.push(text);
  }
  return rows;
}

/** What the rows that start in one font have in common. */
interface Column {
  left: number;
  right: number;
  /** Of a letter, in heights of the text. */
  narrowest: number;
  widest: number;
}

const letterWidthOf = ({ str, width }: PdfText): number => width / str.length;
const rightOf = ({ texts }: Row): number => (texts.at(-1)?.x ?? 0) + (texts.at(-1)?.width ?? 0);
const isMonospace = ({ narrowest, widest }: Column): boolean => widest < 1.03 * narrowest;

function columnsOf(rows: Row[]): Map<string, Column> {
  const columns = new Map<string, Column>();
  for (const text of rows.flatMap(({ texts }) => texts)) {
    const letter = letterWidthOf(text) / text.height;
    const { left = Infinity, right = 0, narrowest = letter, widest = letter } = columns.get(text.font) ?? {};
    columns.set(text.font, {
      left: Math.min(left, text.x),
      right: Math.max(right, text.x + text.width),
      narrowest: Math.min(narrowest, letter),
      widest: Math.max(widest, letter),
    });
  }
  return columns;
}

/** A PDF has no spaces between columns and before an indent, only places. */
function textOf({ texts }: Row, columnOf: (text: PdfText) => Column): string {
  let [line, end] = ['', texts[0] ? columnOf(texts[0]).left : 0];
  for (const text of texts) {
    const space = isMonospace(columnOf(text)) ? letterWidthOf(text) : SPACE_WIDTH * text.height;
    line += ' '.repeat(Math.max(0, Math.min(WIDEST_GAP, Math.round((text.x - end) / space) || 0))) + text.str;
    end = text.x + text.width;
  }
  return line;
}

function picturesIn(bytes: Buffer): number {
  const source = bytes.toString('latin1');
  const numberIn = (text: string, key: string): number => Number(new RegExp(`/${key}\\s+(\\d+)`).exec(text)?.[1]);
  // A picture's mask is a picture of the same size.
  return [...source.matchAll(/\/Subtype\s*\/Image\b/g)].filter(({ index }) => {
    const entries = source.slice(source.lastIndexOf(' obj', index), source.indexOf('stream', index));
    return !isLogoSize(numberIn(entries, 'Width'), numberIn(entries, 'Height')) && !entries.includes('/SMask');
  }).length;
}

const runsOff = (row: Row): boolean => rightOf(row) > row.page.right - (row.texts.at(-1)?.height ?? 0);

/** The library drops what lies beyond a page's edge, though the file may hold it. Each box keeps its length in bytes. */
function withWidePages(bytes: Buffer): Buffer {
  const widened = bytes.toString('latin1').replace(PAGE_BOX, (box, key: string, top: string) => {
    const wide = `${key}[0 0 ${WIDE_PAGE} ${top}]`;
    return wide.length > box.length ? box : wide.padEnd(box.length);
  });
  return Buffer.from(widened, 'latin1');
}

export async function readPdf(bytes: Buffer): Promise<Ticket> {
  let rows = (await pdfPages(bytes)).flatMap(rowsOf);
  if (rows.length === 0) throw new UserError(NO_TEXT);
  if (rows.some(runsOff)) {
    const wide = (await pdfPages(withWidePages(bytes))).flatMap(rowsOf);
    const reach = (of: Row[]): number => of.reduce((most, row) => Math.max(most, rightOf(row)), 0);
    if (reach(wide) > reach(rows)) rows = wide;
  }
  const columns = columnsOf(rows);
  const columnOf = (text?: PdfText): Column => columns.get(text?.font ?? '') as Column;
  const texts = rows.map((row) => textOf(row, columnOf));
  const measured = rows.map((row, at) => {
    const last = row.texts.at(-1) as PdfText;
    const column = columnOf(last);
    // In letters. Text that stays far from the page's edge was not wrapped by it.
    const room = (column.right - rightOf(row)) / letterWidthOf(last);
    const nearsEdge = column.right > 0.7 * row.page.right;
    const isFull = nearsEdge && !rows[at + 1]?.isAfterBlank && room < firstWordOf(texts[at + 1]).length + 0.9;
    return { text: texts[at] ?? '', isFull, isFlush: room < 0.9, isAfterBlank: row.isAfterBlank };
  });
  // A page breaks lines either between words and after hyphens, or wherever the room ends.
  const full = measured.filter(({ isFull }, at) => isFull && /^ ?[^\sA-Z\d]/.test(texts[at + 1] ?? ''));
  const cutsWords = full.length > 1 && full.filter(({ isFlush }) => isFlush).length > 0.7 * full.length;
  const lines = unwrapRows(
    measured.flatMap(({ text, isFull, isFlush, isAfterBlank }) => [
      ...(isAfterBlank ? [{ text: '', isFull: false }] : []),
      { text, isFull, isCut: cutsWords ? isFlush : /\w-$/.test(text) || (isFlush && !text.trim().includes(' ')) },
    ]),
  );
  const what = 'has lines that go past the edge of the page, so their ends are missing. Ask for it as plain text.';
  return {
    text: lines.join('\n'),
    pictures: picturesIn(bytes),
    ...(rows.some(runsOff) && { loss: { code: 'truncated', what } }),
  };
}
