import code from './assembly/word-pairs.ts?wasm';
import { Kernel, lazyModule } from './kernel.ts';

interface Routines {
  hashOfWord(at: number, length: number): number;
  hashOfPair(first: number, second: number): number;
  useTable(start: number, end: number): void;
  scan(start: number, end: number): void;
}

/** What a line must hold of a quote, in words from `plainWordsOf`. */
export interface WantedWords {
  /** Different ones, each with a space between its words, which stand side by side in the line. The rarest come first. */
  pairs: readonly string[];
  pairsNeeded: number;
  /** In any order. */
  words: readonly string[];
  wordsNeeded: number;
}

/** A line that holds enough of some quotes. A very long one may be given for each of its pieces. */
export interface FoundLine {
  offset: number;
  /** It is equal for lines of the same words, and so are their `quotes`. */
  shape: number;
  quotes: number[];
}

const pairsModule = lazyModule(code);
const ESCAPE = /\\(?:[nrt]|u00[\da-f]{2})/g;
const WORD = /(?<![a-z\d])(?:[a-z]{16}(?!\d)|[a-z]+(?![a-z\d]))/g;

/** The words of a text as the kernel sees them. */
export function plainWordsOf(text: string): string[] {
  return text.replace(ESCAPE, ' ').toLowerCase().match(WORD) ?? [];
}

/**
 * A list of 32-bit numbers: how many buckets there are, where each starts and the last ends, the buckets, which list
 * where their quotes are, and the quotes, each as the kernel's `Quote` and then the hashes of its pairs and words.
 */
export function tableOf(quotes: readonly WantedWords[]): Uint8Array {
  const kernel = new Kernel<Routines>(pairsModule(), { 'word-pairs': { held() {} } });
  kernel.reserve(kernel.start);
  const { routines, bytes, start } = kernel;
  const hashOfWord = (word = ''): number => routines.hashOfWord(start, bytes.write(word, start, 'latin1'));
  const hashOfPair = ([first, second]: string[]): number =>
    routines.hashOfPair(hashOfWord(first), hashOfWord(second)) >>> 0;
  const buckets = Array.from({ length: 4 * quotes.length + 1 }, (): number[] => []);
  const records: number[] = [];
  for (const [number, { pairs, pairsNeeded, words, wordsNeeded }] of quotes.entries()) {
    const hashes = pairs.map((pair) => hashOfPair(pair.split(' ')));
    // A line with enough of the pairs has one of these, so the commonest need not lead to the quote.
    for (const hash of hashes.slice(0, pairs.length - pairsNeeded + 1))
      buckets[hash % buckets.length]?.push(records.length);
    records.push(number, 0, pairs.length, pairsNeeded, words.length, wordsNeeded, ...hashes, ...words.map(hashOfWord));
  }
  let end = buckets.length + 2;
  const head = [buckets.length, end].concat(buckets.map(({ length }) => (end += length)));
  const filed = buckets.flat().map((place) => end + place);
  return new Uint8Array(Uint32Array.from(head.concat(filed, records)).buffer);
}

/** Finds the lines that hold enough of any of many quotes. */
export class QuoteFilter {
  readonly #kernel: Kernel<Routines>;
  readonly #textStart: number;
  #holders: FoundLine[] = [];

  /** `table` is from `tableOf`, by whose list the quotes are numbered. */
  constructor(table: Uint8Array) {
    const held = (at: number, shape: number, quote: number): void => {
      const [offset, last] = [at - this.#textStart, this.#holders.at(-1)];
      if (last?.offset === offset && last.shape === shape) last.quotes.push(quote);
      else this.#holders.push({ offset, shape, quotes: [quote] });
    };
    const kernel = (this.#kernel = new Kernel<Routines>(pairsModule(), { 'word-pairs': { held } }));
    const end = kernel.start + table.length;
    // The kernel reads the byte before a word.
    this.#textStart = end + 1;
    kernel.reserve(end);
    kernel.bytes.set(table, kernel.start);
    kernel.routines.useTable(kernel.start, end);
  }

  scan(bytes: Uint8Array): FoundLine[] {
    const kernel = this.#kernel;
    const end = this.#textStart + bytes.length;
    kernel.reserve(end);
    kernel.bytes.set(bytes, this.#textStart);
    kernel.bytes.fill(0, end, end + 128)[end] = 0x0a;
    this.#holders = [];
    kernel.routines.scan(this.#textStart, end);
    return this.#holders;
  }
}
