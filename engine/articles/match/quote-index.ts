import { QuoteFilter } from '../../kernels/word-pairs.ts';
import type { IndexData, QuoteRef } from '../../model/index.ts';
import { compare, mayMatch, type Similarity } from './compare.ts';
import { readable, termsOf } from './terms.ts';
import { type Discounts, type Wording, wordingOf, wordsOf } from './wording.ts';

/** Raise it when quotes are read or looked for in another way. A stored index of another format is not used. */
export const INDEX_FORMAT = 4;

interface Entry extends QuoteRef {
  wording: Wording;
  /** It has a number that must be the same in a line, such as an HTTP status. */
  hasCode: boolean;
}

export type QuoteSimilarity = Similarity & { quote: number };

/** A line that shows a message without having logged it: a comment, a script or a search for it. */
const MENTION = /^\s*(?:#|\/\/|\++ |echo |printf )|(?:^|[$#%>|] )[ez]?grep /;

/** Finds the few quotes that a text can match. Only those are ever parsed. */
export class QuoteIndex {
  readonly discounts: Discounts;
  /** Tells each line that may match, with its quotes. */
  readonly sieve: QuoteFilter;
  readonly #ends: Uint32Array;
  readonly #quotes: Uint8Array;
  readonly #entries = new Map<number, Entry>();

  constructor(data: IndexData) {
    this.discounts = new Map(JSON.parse(data.discounts) as [string, number][]);
    this.sieve = new QuoteFilter(data.sieve);
    this.#ends = new Uint32Array(new Uint8Array(data.ends).buffer);
    this.#quotes = data.quotes;
  }

  entry(quote: number): Entry {
    let entry = this.#entries.get(quote);
    if (!entry) {
      const json = Buffer.from(this.#quotes.subarray(this.#ends[quote - 1] ?? 0, this.#ends[quote])).toString();
      const [key, number, text] = JSON.parse(json) as [string, number, string];
      const wording = wordingOf(text, this.discounts);
      const hasCode = wordsOf(wording).some((word) => /\d$/.test(word.text) && word.text !== 'x509');
      this.#entries.set(quote, (entry = { key, number, text, wording, hasCode }));
    }
    return entry;
  }

  candidatesIn(text: string): number[] {
    const all = this.sieve.scan(Buffer.from(text.replaceAll('\n', ' '))).flatMap(({ quotes }) => quotes);
    return all.length > 1 ? [...new Set(all)] : all;
  }

  match(text: string, candidates: readonly number[] = this.candidatesIn(text)): QuoteSimilarity[] {
    if (candidates.length === 0) return [];
    const lower = readable(text).toLowerCase();
    const quotes = candidates.filter((quote) => mayMatch(this.entry(quote).wording, lower));
    if (quotes.length === 0 || MENTION.test(text)) return [];
    const terms = termsOf(text);
    return quotes.flatMap((quote) => {
      const likeness = compare(this.entry(quote).wording, terms);
      return likeness ? { ...likeness, quote } : [];
    });
  }
}

const loaded = new WeakMap<IndexData, QuoteIndex>();

/** A small bundle is scanned on the thread that concludes it, and one index serves both. */
export function indexOf(data: IndexData): QuoteIndex {
  const index = loaded.get(data) ?? new QuoteIndex(data);
  loaded.set(data, index);
  return index;
}
