import { Parser } from 'htmlparser2';
import { BLOCKS, CODE, SKIPPED } from '../../convert/documents/html-tags.ts';
import { visibleText } from '../../convert/documents/visible-text.ts';
import type { Block, Document } from '../../model/index.ts';
import { blocksOfText } from '../text/paragraphs.ts';

/** Collects text alone. No attribute is kept, so nothing that a page links to or embeds can be loaded later. */
class TextCollector {
  readonly blocks: Block[] = [];
  title = '';
  /** The lines since the last heading or code, which are split as plain text is. */
  #lines: string[] = [];
  #text = '';
  #bullet = '';
  /** Where the paragraph's text stood when a link within the page began and ended. */
  #link: { start: number; end?: number } | undefined;
  readonly #open: { name: string; isSkipped: boolean; isPre: boolean; items: number }[] = [];

  onopentag(name: string, { style = '', hidden, start, href }: Record<string, string | undefined>): void {
    const outer = this.#open.at(-1);
    // A folded section is the author's text. Hidden words inside a line would change a command unseen.
    const isHidden = !BLOCKS.has(name) && (hidden !== undefined || /display: ?none|visibility: ?hidden/i.test(style));
    const isSkipped = outer?.isSkipped || isHidden || SKIPPED.has(name);
    if (!isSkipped) this.#mark(name, true);
    if (name === 'li' && outer && !isSkipped) this.#bullet = outer.name === 'ol' ? `${++outer.items}. ` : '• ';
    if (name === 'a' && href?.startsWith('#')) this.#link ??= { start: this.#text.trim().length };
    if (name === 'th' && outer) outer.items++;
    const isPre = outer?.isPre || name === 'pre' || name === 'textarea';
    this.#open.push({ name, isSkipped, isPre, items: (Number(start) || 1) - 1 });
  }

  ontext(text: string): void {
    const { name, isSkipped, isPre } = this.#open.at(-1) ?? {};
    if (isSkipped) return;
    if (name === 'title') this.title += text;
    else this.#text += isPre ? text : text.replace(/[ \t\r\n]+/g, ' ');
  }

  onclosetag(): void {
    const { name = '', isSkipped, isPre, items = 0 } = this.#open.pop() ?? {};
    if (isSkipped) return;
    if (name === 'a' && this.#link) this.#link.end ??= this.#text.trim().length;
    // A column called Description or Cause is no heading.
    if (name === 'tr' && items > 1) this.#text = this.#text.trim().replace(/\s*\n\s*/g, ' | ');
    const level = Number(/^h([1-6])$/.exec(name)?.[1]);
    if (isPre && !this.#open.at(-1)?.isPre)
      this.#add({
        type: 'code',
        text: this.#take()
          .replace(/^\s*\n/, '')
          .trimEnd(),
      });
    else if (level)
      this.#add({
        type: 'heading',
        level,
        text: this.#take()
          .replace(/\{:? ?#[^}]*\}|[¶`]/g, '')
          .replace(/\s+/g, ' ')
          .trim(),
      });
    else this.#mark(name, false);
  }

  onend(): void {
    this.#endParagraph();
    this.#add(undefined);
  }

  #mark(name: string, isStart: boolean): void {
    const isPre = this.#open.at(-1)?.isPre;
    if (name === 'br') this.#text += isStart ? '\n' : '';
    else if (isPre) this.#text += BLOCKS.has(name) && !isStart && !this.#text.endsWith('\n') ? '\n' : '';
    else if (BLOCKS.has(name)) this.#endParagraph();
    else if (CODE.has(name)) this.#text += '`';
    else if (name === 'td' || name === 'th') this.#text += isStart ? '' : '\n';
  }

  #take(): string {
    const text = visibleText(this.#text);
    this.#text = '';
    this.#link = undefined;
    return text;
  }

  #endParagraph(): void {
    // A table of contents would quote every heading once more.
    if (this.#bullet && this.#link?.start === 0 && this.#link.end === this.#text.trim().length) this.#text = '';
    const text = this.#take().replace(/^ | $/gm, '').trimEnd();
    const code = /^\s*`([^`]+)`$/.exec(text)?.[1];
    if (code) this.#add({ type: 'code', text: code });
    else if (text) this.#lines.push(this.#bullet + text, '');
    if (text) this.#bullet = '';
  }

  #add(block: Block | undefined): void {
    for (const each of blocksOfText(this.#lines.join('\n'))) this.blocks.push(each);
    this.#lines = [];
    if (block?.text) this.blocks.push(block);
  }
}

export function readHtml(html: string): Document {
  const collector = new TextCollector();
  new Parser(collector).end(html);
  return { title: visibleText(collector.title).replace(/\s+/g, ' ').trim() || undefined, blocks: collector.blocks };
}
