import { Parser } from 'htmlparser2';
import { stampOf } from '../../read/logs/records.ts';
import { BLOCKS, isHtmlTag } from '../documents/html-tags.ts';
import { isDecoration } from './pictures.ts';
import { unquoted } from './prose.ts';
import type { Ticket } from './ticket.ts';

const NO_TEXT = new Set(['script', 'style', 'template', 'svg', 'xml', 'select']);
const KEEPS_LINES = /white-space\s*:\s*(?:pre|break-spaces)/i;
/** What kubectl and Go print in angle brackets, which some ticket systems do not escape. */
const PRINTED = /^(?:none|nil|unknown|unset|invalid|pending|empty|all)$/;
const SCREENSHOT = /screen|capture|attach|paste|upload|image-?\d/i;
const WIDEST_COLUMN = 120;

/** The lines of a page, or of one cell. */
interface Flow {
  lines: string[];
  open: string;
}

interface Element {
  name: string;
  hasNoText: boolean;
  isPre: boolean;
  /** Of a table: its rows, their cells, and the lines of each. */
  rows: string[][][];
}

/** Rows of one-line cells are aligned as kubectl aligns them. Any other row only lays the page out. */
function linesOfTable(rows: string[][][]): string[] {
  const flat = rows.map((cells) => {
    const filled = cells.map((lines) => lines.filter((line) => line.trim() !== ''));
    return cells.length > 1 && filled.every(({ length }) => length < 2) ? filled.map(([it = '']) => it.trim()) : null;
  });
  const widths: number[] = [];
  for (const cells of flat)
    for (const [at, cell] of (cells ?? []).entries())
      widths[at] = Math.min(WIDEST_COLUMN, Math.max(widths[at] ?? 0, cell.length));
  return rows.flatMap((cells, at) => {
    const own = flat[at];
    if (!own) return cells.flat();
    // A log with its time in a cell of its own.
    if (stampOf(`${own[0]} `)) return own.join(' ');
    return own
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('   ')
      .trimEnd();
  });
}

/** A page may keep its line ends by a style that was not saved with it. */
function looksPasted(text: string): boolean {
  const lines = text.trim().split('\n');
  return (
    lines.length > 1 &&
    lines.filter((it) => /\S {2,}\S|^\s*[\w-]+:(?: \S+)?$/.test(it) || stampOf(it.trim())).length * 2 > lines.length
  );
}

/** Gives a page's text with the lines and spaces that it was pasted with. Nothing that it links to is kept or loaded. */
class LineCollector {
  pictures = 0;
  readonly #flows: Flow[] = [];
  #flow: Flow = { lines: [], open: '' };
  readonly #open: Element[] = [];
  readonly #tables: Element[] = [];
  readonly #preClasses = new Set<string>();
  /** Whether spaces after a line end in the source are the text's own, and not the markup's. */
  readonly #keepsIndent: boolean;
  #text = '';
  #isAfterBreak = false;

  constructor(html: string) {
    this.#keepsIndent = /<br ?\/?>\n[^\s<]/i.test(html);
  }

  get lines(): string[] {
    return this.#flow.lines;
  }

  onopentag(name: string, attributes: Record<string, string | undefined>): void {
    const { style = '', class: classes = '', src = '', alt = '' } = attributes;
    const outer = this.#open.at(-1);
    if (PRINTED.test(name) || (outer?.isPre && !isHtmlTag(name) && !name.includes(':'))) this.#text += `<${name}>`;
    else this.#flush();
    const isPre =
      name === 'pre' ||
      name === 'textarea' ||
      KEEPS_LINES.test(style) ||
      classes.split(' ').some((it) => this.#preClasses.has(it));
    const element: Element = {
      name,
      hasNoText: outer?.hasNoText || NO_TEXT.has(name),
      isPre: outer?.isPre || isPre,
      rows: [],
    };
    this.#open.push(element);
    if (name === 'br') this.#endLine();
    else if (BLOCKS.has(name)) this.#endBlock();
    if (name === 'img') this.#countPicture(src, alt);
    else if (name === 'table') this.#tables.push(element);
    else if (name === 'tr') this.#tables.at(-1)?.rows.push([]);
    else if (name === 'td' || name === 'th') {
      this.#flows.push(this.#flow);
      this.#flow = { lines: [], open: '' };
    }
    this.#isAfterBreak = name === 'br';
  }

  ontext(text: string): void {
    this.#text += text;
  }

  onclosetag(): void {
    this.#flush();
    const { name = '', rows = [] } = this.#open.pop() ?? {};
    if (BLOCKS.has(name) || name === 'title') this.#endBlock();
    if (name === 'table') {
      this.#tables.pop();
      for (const line of linesOfTable(rows)) this.lines.push(line);
    } else if (name === 'td' || name === 'th') {
      this.#endBlock();
      const cell = this.lines;
      this.#flow = this.#flows.pop() ?? this.#flow;
      const row = this.#tables.at(-1)?.rows.at(-1);
      if (row) row.push(cell);
      else for (const line of cell) this.lines.push(line);
    }
  }

  onend(): void {
    this.#flush();
    this.#endBlock();
  }

  #countPicture(src: string, alt: string): void {
    const data = /^data:image\/[\w+]+;base64,/.exec(src)?.[0];
    if (data) this.pictures += Number(!isDecoration(alt, Buffer.from(src.slice(data.length), 'base64')));
    // A mail's own pictures are among its attachments.
    else if (!src.startsWith('cid:') && SCREENSHOT.test(src + alt) && !/logo|icon|avatar/i.test(src + alt))
      this.pictures++;
  }

  #flush(): void {
    let text = this.#text;
    this.#text = '';
    const { name, hasNoText, isPre } = this.#open.at(-1) ?? {};
    if (name === 'style') this.#readStyles(text);
    if (hasNoText || text === '') return;
    if (this.#isAfterBreak && (this.#keepsIndent || isPre)) text = text.replace(/^\n/, '');
    this.#isAfterBreak = false;
    if (!isPre && !looksPasted(text)) {
      const start = this.#flow.open === '' ? text.replace(/^[ \t]*\n[ \t\n]*/, '') : text;
      this.#flow.open += start.replace(/[ \t\n]+/g, (spaces) => (spaces.includes('\n') ? ' ' : spaces));
      return;
    }
    for (const [at, line] of text.split('\n').entries()) {
      if (at > 0) this.#endLine();
      this.#flow.open += line;
    }
  }

  #readStyles(css: string): void {
    for (const [selectors = '', body = ''] of css.split('}').map((rule) => rule.split('{').slice(-2)))
      if (KEEPS_LINES.test(body))
        for (const [, name = ''] of selectors.matchAll(/\.([\w-]+)\s*(?:,|$)/g)) this.#preClasses.add(name);
  }

  #endLine(): void {
    this.lines.push(this.#flow.open.trimEnd());
    this.#flow.open = '';
  }

  #endBlock(): void {
    if (/[^ \t]/.test(this.#flow.open)) this.#endLine();
    this.#flow.open = '';
  }
}

export function readHtml(source: string): Ticket {
  const html = source.replace(/\r\n?/g, '\n');
  const collector = new LineCollector(html);
  new Parser(collector).end(html);
  return { text: unquoted(collector.lines.join('\n').replaceAll('\u00a0', ' ')), pictures: collector.pictures };
}
