import { wordAsHtml } from '../documents/word.ts';
import { readHtml } from './html.ts';
import type { Ticket } from './ticket.ts';

export async function readWord(bytes: Uint8Array): Promise<Ticket> {
  const html = await wordAsHtml(bytes, { ignoreEmptyParagraphs: false, styleMap: ['comment-reference => sup'] });
  // Word keeps every space and line end, and an empty paragraph is an empty line.
  const { text } = readHtml(`<pre>${html.replaceAll('<p></p>', '<br>')}</pre>`);
  return { text, pictures: html.split('<img ').length - 1 };
}
