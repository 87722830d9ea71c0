import iconv from 'iconv-lite';
import { detectAll } from 'jschardet';

/** The pages that programs on Windows write a zip's names in. The first is the one that the format prescribes. */
const PAGES = ['cp437', 'cp850', 'cp866', 'cp932', 'gb18030', 'cp949', 'big5', 'cp1251', 'cp1252'];

export interface CodePage {
  name: string;
  decode(bytes: Buffer): string;
}

export function codePageOf(names: Buffer[]): CodePage {
  const parts = new Set(names.flatMap((name) => name.toString('latin1').split(/[/.]/)));
  // With the plain parts of the names, all would pass for English.
  const sample = [...parts].filter((part) => /[\x80-\xff]/.test(part)).join(' ');
  const fits = detectAll(sample, { detectEncodings: PAGES, minimumThreshold: 0 });
  // A short name such as "café" fits several pages about equally, and then the format's own wins.
  const best = fits.filter(({ confidence }) => confidence >= 0.99 * (fits[0]?.confidence ?? 0));
  const name = (best.find(({ encoding }) => encoding === 'cp437') ?? best[0])?.encoding ?? 'cp437';
  return { name, decode: (bytes) => iconv.decode(bytes, name) };
}
