import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Names are too short for a detector of encodings, and those for JavaScript know none of the DOS pages. */
const PAGES: [page: number, language: string, everyday: RegExp][] = [
  [437, 'Western', latinLetters(String.raw`\x80-\x9a\xa0-\xa5\xe1`)],
  [866, 'Cyrillic', /(?<![a-zA-Z\x80-\xff])[\x80-\xaf\xe0-\xf7]{2,}(?![a-zA-Z\x80-\xff])/g],
  [932, 'Japanese', /[\x81-\x83\x88-\x98][\x40-\xfc]/g],
  [936, 'Simplified Chinese', /[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]/g],
  [949, 'Korean', /[\xb0-\xc8][\xa1-\xfe]/g],
  [950, 'Traditional Chinese', /[\xa4-\xc6][\x40-\x7e\xa1-\xfe]/g],
  [850, 'Western', latinLetters(String.raw`\x80-\x9b\x9d\xa0-\xa5\xb5-\xb7\xc6\xc7\xd2\xd6\xe0-\xe5\xe9`)],
  [1252, 'Western', latinLetters(String.raw`\xc0-\xff`)],
  [1251, 'Cyrillic', /(?<![a-zA-Z\x80-\xff])[\xa8\xb8\xc0-\xff]{2,}(?![a-zA-Z\x80-\xff])/g],
];
const MOST_SAMPLES = 500;

/** One or two accented letters, in a word that has plain ones. */
function latinLetters(accented: string): RegExp {
  const run = String.raw`(?<![\x80-\xff])[${accented}]{1,2}(?![\x80-\xff])`;
  return new RegExp(`(?<=[a-zA-Z])${run}|${run}(?=[a-zA-Z]{2})`, 'g');
}

export interface CodePage {
  name: string;
  decode(bytes: Buffer): string;
}

const countHigh = (text: string): number => text.replace(/[^\x80-\xff]/g, '').length;
const countOdd = (bytes: Buffer, everyday: RegExp): number => countHigh(bytes.toString('latin1').replace(everyday, ''));

/** Undefined if two names could come out the same. */
function decodeExactly(bytes: Buffer, page: number): string | undefined {
  const text = iconv.decode(bytes, `cp${page}`);
  return bytes.equals(iconv.encode(text, `cp${page}`)) ? text : undefined;
}

/** The page in which the fewest bytes are anything but its everyday letters. The format's own, 437, wins a tie. */
export function fittestPage(names: Buffer[]): CodePage {
  const samples = names.slice(0, MOST_SAMPLES);
  const ranked = PAGES.map(([page, language, everyday]) => ({
    page,
    language,
    everyday,
    odd: samples.reduce((sum, bytes) => sum + countOdd(bytes, everyday), 0),
  })).sort((a, b) => a.odd - b.odd);
  const best = ranked.find(({ page }) => samples.every((bytes) => decodeExactly(bytes, page) !== undefined));
  if (!best) throw new Error('Code page 437 has a character for every byte');
  return {
    name: `${best.language} (${best.page})`,
    decode(bytes) {
      // A zip that was added to on another system has both kinds, and a few Chinese words are valid UTF-8 by chance.
      if (isUtf8(bytes) && countOdd(bytes, best.everyday) > 0) return bytes.toString();
      return decodeExactly(bytes, best.page) ?? iconv.decode(bytes, 'cp437');
    },
  };
}
