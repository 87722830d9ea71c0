import mammoth from 'mammoth';
import type { Document } from '../article.ts';
import { readHtml } from './html.ts';

const CODE_STYLES = ['Code', 'Code Block', 'Source Code', 'HTML Preformatted', 'Preformatted Text'];

export async function wordAsHtml(
  bytes: Uint8Array,
  options: { styleMap: string[]; ignoreEmptyParagraphs?: boolean },
): Promise<string> {
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(bytes) },
    {
      ...options,
      includeEmbeddedStyleMap: false,
      externalFileAccess: false,
      // Pictures are not even opened.
      convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
    },
  );
  return value;
}

export async function readWord(bytes: Uint8Array): Promise<Document> {
  const styleMap = [
    "p[style-name='Title'] => h1:fresh",
    ...CODE_STYLES.map((style) => `p[style-name='${style}'] => pre:separator('\\n')`),
  ];
  const html = await wordAsHtml(bytes, { styleMap });
  // Word keeps the spaces that indent a line, and HTML would not.
  return readHtml(html.replace(/(?<=<p>|<br \/>) +/g, (spaces) => '&nbsp;'.repeat(spaces.length)));
}
