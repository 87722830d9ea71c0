import PostalMime from 'postal-mime';
import { visibleText } from '../../convert/documents/visible-text.ts';
import type { Document } from '../../model/index.ts';
import { blocksOfText } from '../text/paragraphs.ts';
import { readHtml } from './html.ts';

/** A mail, or a page that a browser or a wiki saved as one file in the same format. */
export async function readMail(bytes: Uint8Array): Promise<Document> {
  const { subject = '', html, text = '' } = await PostalMime.parse(bytes);
  const document = html ? readHtml(html) : { blocks: blocksOfText(visibleText(text)) };
  return { ...document, title: document.title ?? (visibleText(subject).trim() || undefined) };
}
