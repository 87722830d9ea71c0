import { orDamaged } from '../../convert/documents/damaged.ts';
import { pageText } from '../../convert/documents/page-text.ts';
import { visibleText } from '../../convert/documents/visible-text.ts';
import { type Article, type Document, messageOf, UserError } from '../../model/index.ts';
import { encodingOf } from '../../read/text/encoding.ts';
import { wholeText } from '../../read/text/text-block.ts';
import { extractArticle } from '../text/extract.ts';
import { blocksOfText } from '../text/paragraphs.ts';

export interface ArticleFile {
  source: string;
  bytes: Uint8Array;
}

/** A file with its text, or the reason why it has none. */
export type Reading = { document: Document; article: Article } | { fault: string };

/** About a thousand pages. */
const MAX_TEXT = 4_000_000;
const MAIL = /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*?MIME-Version:/i;
const HTML = /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^]{0,500}?-->\s*)*<(?:!doctype html|html|head|body)\b/i;

/** Each library is loaded by the first file that needs it. */
async function readDocument({ source, bytes: given }: ArticleFile): Promise<Document> {
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  const start = bytes.toString('latin1', 0, 4096);
  const ending = /\.(\w+)(?:\.erb)?(?:\.gz)?$/.exec(source)?.[1]?.toLowerCase() ?? '';
  if (start.startsWith('%PDF-') || ending === 'pdf')
    return orDamaged('PDF', async () => (await import('./pdf.ts')).readPdf(bytes));
  if (start.startsWith('\xd0\xcf\x11\xe0'))
    throw new UserError('It is in an old Office format, or is locked with a password: save it as .docx or PDF.');
  if (/^do[ct][xm]$/.test(ending))
    return orDamaged('Word document', async () => (await import('./word.ts')).readWord(bytes));
  if (ending === 'eml' || MAIL.test(start))
    return orDamaged('mail', async () => (await import('./mail.ts')).readMail(bytes));
  const encoding = encodingOf(bytes);
  if (encoding === 'binary' || start.startsWith('{\\rtf'))
    throw new UserError('It is not text, Markdown, HTML, PDF or Word.');
  const text = visibleText(wholeText(bytes, encoding));
  if (/^x?html?$/.test(ending) || HTML.test(text.slice(0, 2000)))
    return (await import('./html.ts')).readHtml(visibleText(pageText(bytes)));
  if (/^(?:md|mdx|markdown)$/.test(ending) || /^```/m.test(text))
    return (await import('./markdown.ts')).readMarkdown(text);
  return { blocks: blocksOfText(text) };
}

function readingOf(document: Document, source: string): Reading {
  if (document.blocks.length === 0) return { fault: 'It contains no text.' };
  if (document.blocks.reduce((sum, { text }) => sum + text.length, 0) > MAX_TEXT)
    return { fault: 'It has more than 4 million characters: split it into its articles.' };
  return { document, article: extractArticle(document, source) };
}

export async function readArticle(file: ArticleFile | { source: string; document: Document }): Promise<Reading> {
  try {
    return readingOf('document' in file ? file.document : await readDocument(file), file.source);
  } catch (error) {
    return { fault: error instanceof UserError ? error.message : `It could not be read: ${messageOf(error)}.` };
  }
}
