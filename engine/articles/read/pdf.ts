import { NO_TEXT, pdfPages, type PdfText } from '../../convert/documents/pdf.ts';
import { visibleText } from '../../convert/documents/visible-text.ts';
import { type Document, UserError } from '../../model/index.ts';
import { blocksOfText } from '../text/paragraphs.ts';

/** A step down of more than this many times the height of the text starts a paragraph. */
const LINE_SPACING = 1.7;

export async function readPdf(bytes: Uint8Array): Promise<Document> {
  let text = '';
  for (const { texts } of await pdfPages(bytes)) {
    let last: PdfText | undefined;
    for (const item of texts) {
      const drop = last ? Math.abs(last.y - item.y) / Math.min(last.height, item.height || last.height) : 0;
      text += (drop > LINE_SPACING ? '\n\n' : drop > 0.6 ? '\n' : '') + item.str;
      if (item.height > 0) last = item;
    }
    text += '\n';
  }
  if (text.trim() === '') throw new UserError(NO_TEXT);
  return {
    blocks: blocksOfText(visibleText(text.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC')))),
  };
}
