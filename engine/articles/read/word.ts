import { wordAsHtml } from '../../convert/documents/word.ts';
import type { Document } from '../../model/index.ts';
import { readHtml } from './html.ts';

const CODE_STYLES = ['Code', 'Code Block', 'Source Code', 'HTML Preformatted', 'Preformatted Text'];

export async function readWord(bytes: Uint8Array): Promise<Document> {
  const styleMap = [
    "p[style-name='Title'] => h1:fresh",
    ...CODE_STYLES.map((style) => `p[style-name='${style}'] => pre:separator('\\n')`),
  ];
  const html = await wordAsHtml(bytes, { styleMap });
  // Word keeps the spaces that indent a line, and HTML would not.
  return readHtml(html.replace(/(?<=<p>|<br \/>) +/g, (spaces) => '&nbsp;'.repeat(spaces.length)));
}
