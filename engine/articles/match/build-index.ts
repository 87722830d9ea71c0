import { plainWordsOf, tableOf, type WantedWords } from '../../kernels/word-pairs.ts';
import type { IndexData, QuoteRef } from '../../model/index.ts';
import { INDEX_FORMAT } from './quote-index.ts';
import {
  type Clause,
  coreOf,
  type Discounts,
  isTelling,
  type Word,
  type Wording,
  wordingOf,
  wordsOf,
} from './wording.ts';

/** A quote is looked for by so many pairs of its words, of which another name in a line may break two. */
const PAIRS_PER_QUOTE = 5;
const LOST_PAIRS = 2;
/** The share of a quote's core that a line must have too, in any order. */
const CORE_SHARE = 0.6;
/** A word loses weight once this many different quotes have it, and this share of all. At ten times that it has lost half. */
const USUAL = { quotes: 8, share: 0.02 };

function count(counts: Map<string, number>, keys: Iterable<string>): void {
  for (const key of new Set(keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** A hundred tickets that quote one message count as one, so that they do not make it look common. */
function discountsOf(wordings: Wording[]): Discounts {
  const distinct = new Set(
    wordings.map((it) =>
      wordsOf({ clauses: coreOf(it) })
        .map(({ text }) => text)
        .join(' '),
    ),
  );
  const counts = new Map<string, number>();
  for (const words of distinct) count(counts, words.split(' '));
  const usual = Math.max(USUAL.quotes, USUAL.share * distinct.size);
  const common = [...counts].filter(([, quotes]) => quotes > usual).sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map(common.map(([word, quotes]) => [word, 1 - Math.min(1, Math.log10(quotes / usual)) / 2]));
}

/** The pairs that a matching line has side by side too, by their weight. */
function pairsOf(wording: Wording): Map<string, number> {
  const [sure, unsure] = [new Map<string, number>(), new Map<string, number>()];
  let last: { word: Word; plain: string | undefined } | undefined;
  for (const { words } of coreOf(wording)) {
    for (const [index, word] of words.entries()) {
      const plain = plainWordsOf(word.text);
      if (last?.plain && plain[0])
        (index > 0 && last.word.room === 0 ? sure : unsure).set(
          `${last.plain} ${plain[0]}`,
          last.word.weight + word.weight,
        );
      last = { word, plain: plain.at(-1) };
    }
  }
  return sure.size > 0 ? sure : unsure;
}

/** The best pairs, and where there are enough, only such as share no word, so that one changed word breaks few. */
function spread(pairs: string[]): string[] {
  const taken = new Set<string>();
  const apart = pairs.filter((pair) => {
    const words = pair.split(' ');
    return !words.some((word) => taken.has(word)) && words.every((word) => taken.add(word));
  });
  return (apart.length >= PAIRS_PER_QUOTE - 1 ? apart : pairs).slice(0, PAIRS_PER_QUOTE);
}

function distinctWordsOf(clauses: Clause[]): Set<string> {
  return new Set(wordsOf({ clauses }).flatMap(({ text }) => plainWordsOf(text)));
}

/** Whether a quote tells enough to be matched, and has words by which it can be looked for. */
export function isUsable(wording: Wording): boolean {
  return isTelling(wording) && pairsOf(wording).size > 0;
}

/** What a line must hold of each quote before the two are compared. Of one that tells too little, no pair is sought. */
export function soughtOf(quotes: readonly string[]): { sought: WantedWords[]; discounts: Discounts } {
  const plain = quotes.map((text) => wordingOf(text));
  const discounts = discountsOf(plain);
  const parts = plain.map((own, index) => {
    if (!isTelling(own)) return { pairs: new Map<string, number>(), words: [] };
    const isDiscounted = wordsOf(own).some(({ text }) => discounts.has(text));
    const wording = isDiscounted ? wordingOf(quotes[index] ?? '', discounts) : own;
    // The innermost error counts twice, as many lines have the same wrappers around another.
    const core = coreOf(wording);
    return { pairs: pairsOf(wording), words: [...distinctWordsOf(core), ...distinctWordsOf(core.slice(-1))] };
  });
  const shared = new Map<string, number>();
  for (const { pairs } of parts) count(shared, pairs.keys());
  const sharers = (pair: string): number => shared.get(pair) ?? 1;
  const worth = ([pair, weight]: [string, number]): number => weight - Math.log10(sharers(pair));
  const sought = parts.map(({ pairs, words }): WantedWords => {
    const chosen = spread([...pairs].sort((a, b) => worth(b) - worth(a)).map(([pair]) => pair));
    return {
      pairs: chosen.sort((a, b) => sharers(a) - sharers(b)),
      pairsNeeded: Math.max(1, chosen.length - LOST_PAIRS),
      words,
      wordsNeeded: Math.ceil(CORE_SHARE * words.length),
    };
  });
  return { sought, discounts };
}

/** The result depends on the quotes, and on their order only in how it numbers them. */
export function buildIndex(quotes: readonly QuoteRef[]): IndexData {
  const { sought, discounts } = soughtOf(quotes.map(({ text }) => text));
  const texts = quotes.map(({ key, number, text }) => Buffer.from(JSON.stringify([key, number, text])));
  let end = 0;
  return {
    format: INDEX_FORMAT,
    discounts: JSON.stringify([...discounts]),
    sieve: tableOf(sought),
    ends: new Uint8Array(Uint32Array.from(texts, ({ length }) => (end += length)).buffer),
    quotes: Buffer.concat(texts),
  };
}
