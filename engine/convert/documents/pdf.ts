import { getDocumentProxy } from 'unpdf';
import { UserError } from '../../model/index.ts';

/** Points from the top and the bottom of a page in which a browser prints its date and address. */
const MARGIN = 26;

export const NO_TEXT = 'It contains only pictures and no text, like a scanned document.';

/** A run of letters and its place, in points. */
export interface PdfText {
  str: string;
  font: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PdfPage {
  texts: PdfText[];
  /** Its right edge. */
  right: number;
}

export async function pdfPages(bytes: Uint8Array): Promise<PdfPage[]> {
  const options = { isEvalSupported: false, useSystemFonts: false, disableFontFace: true, verbosity: 0 };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((cause: unknown) => {
    throw (cause as Error).name === 'PasswordException' ? new UserError('It is locked with a password.') : cause;
  });
  const pages: PdfPage[] = [];
  try {
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const [, bottom = 0, right = 0, top = 0] = page.view;
      const texts = (await page.getTextContent()).items.flatMap((item) => {
        if (!('str' in item) || item.str === '') return [];
        const { str, fontName: font, width, height, transform } = item;
        return { str, font, width, height, x: Number(transform[4]), y: Number(transform[5]) };
      });
      pages.push({ right, texts: texts.filter(({ y }) => y >= bottom + MARGIN && y <= top - MARGIN) });
    }
  } finally {
    await pdf.destroy();
  }
  return pages;
}
