import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildIndex, soughtOf } from '../../../engine/articles/match/build-index.ts';
import { compare } from '../../../engine/articles/match/compare.ts';
import { QuoteIndex } from '../../../engine/articles/match/quote-index.ts';
import { termsOf } from '../../../engine/articles/match/terms.ts';
import { wordingOf } from '../../../engine/articles/match/wording.ts';
import { plainWordsOf } from '../../../engine/kernels/word-pairs.ts';
import { holds } from '../../support/plain-sieve.ts';

const WORDS =
  `failed to the not cannot can't seal shard quorum stamp stale journal segment trailer pod namespace hermes atlas
  throttled peer request lease is of code 503 i/o x509 größe "web-0" <name> ledger.internal … try again`.split(/\s+/);
const word = fc.constantFrom(...WORDS);
const clause = fc.array(word, { minLength: 1, maxLength: 9 }).map((it) => it.join(' '));
const quote = fc.array(clause, { minLength: 1, maxLength: 4 }).map((it) => it.join(': '));

/** The ways in which a line differs from a quote of it. */
const CHANGES: ((words: string[], at: number, other: string) => string[])[] = [
  (words, at) => words.toSpliced(at, 1),
  (words, at, other) => words.toSpliced(at, 0, other),
  (words, at, other) => words.toSpliced(at, 1, other),
  (words, at) => words.toSpliced(at, 1, 'eu-7'),
  (words, at) => words.toSpliced(at, 2, words.slice(at, at + 2).join('')),
  (words, at) => words.slice(at),
  (words) => [`${words.join(' ')}ness`],
  (words, _, other) => [`${words.join(' ')}:`, other, 'was lost twice'],
  (words) => words.map((it) => it.toUpperCase().replace("'", '’')),
];
const change = fc.tuple(fc.constantFrom(...CHANGES), fc.nat(), word);

test('it matches what comparing each line with each quote does', () => {
  const quotes = fc.sample(quote, { seed: 16, numRuns: 250 });
  const lines = fc
    .sample(fc.tuple(fc.constantFrom(...quotes), fc.array(change, { maxLength: 3 })), { seed: 16, numRuns: 1500 })
    .map(([text, changes]) =>
      changes.reduce((words, [apply, at, other]) => apply(words, at % words.length, other), text.split(' ')).join(' '),
    );
  const { sought, discounts } = soughtOf(quotes);
  const wordings = quotes.map((text) => wordingOf(text, discounts));
  const index = new QuoteIndex(buildIndex(quotes.map((text, number) => ({ key: 'a', number, text }))));
  const outcomes = { matched: 0, refused: 0 };
  for (const line of lines) {
    const [words, terms] = [plainWordsOf(line), termsOf(line)];
    const expected = wordings.flatMap((wording, quote) => {
      if (!holds(words, sought[quote])) return [];
      const likeness = compare(wording, terms);
      outcomes[likeness ? 'matched' : 'refused']++;
      return likeness ? { ...likeness, quote } : [];
    });
    expect({ line, matches: index.match(line).sort((a, b) => a.quote - b.quote) }).toEqual({ line, matches: expected });
  }
  expect(Math.min(outcomes.matched, outcomes.refused)).toBeGreaterThan(300);
});
