import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainWordsOf, QuoteFilter, tableOf } from '../../../engine/kernels/word-pairs.ts';
import { holds } from '../../support/plain-sieve.ts';

const PLAIN = ['disk', 'full', 'is', 'a', 'note', 'unschedulabiliti', 'sixteenlettersxy'];
const WORDS = ['disk', 'Full', 'is', 'a', 'note', 'x509', '7a', 'unschedulabilities', 'sixteenlettersxy', 'ü'];
const BETWEEN = [' ', ': ', '"', '\\"', '\\n', '\\t', '\\u003c', '-', '\n', '\r\n', ' '.repeat(61)];
const text = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...BETWEEN)), { maxLength: 120, size: 'max' })
  .map((parts) => parts.flat().join(''));
const word = fc.constantFrom(...PLAIN);
const sought = fc.record({
  pairs: fc.uniqueArray(
    fc.tuple(word, word).map((it) => it.join(' ')),
    { maxLength: 5 },
  ),
  pairsNeeded: fc.constantFrom(1, 1, 2, 3),
  words: fc.array(word, { maxLength: 6 }),
  wordsNeeded: fc.nat(3),
});

function told(sieve: QuoteFilter, content: string) {
  return sieve.scan(Buffer.from(content)).map(({ offset, quotes }) => [offset, quotes.toSorted((a, b) => a - b)]);
}

test('it finds the quotes that plain code does, each on its line, and the same when it has met the lines before', () => {
  let count = 0;
  fc.assert(
    fc.property(text, fc.array(sought, { maxLength: 30, size: 'max' }), (content, quotes) => {
      let end = 0;
      const expected = content
        .split('\n')
        .map((line) => [
          (end += Buffer.byteLength(line) + 1) - Buffer.byteLength(line) - 1,
          quotes.flatMap((quote, number) => (holds(plainWordsOf(line), quote) ? number : [])),
        ])
        .filter(([, held]) => held.length > 0);
      const sieve = new QuoteFilter(tableOf(quotes));
      expect([told(sieve, content), told(sieve, content)]).toEqual([expected, expected]);
      count += expected.length;
    }),
    { seed: 16, numRuns: 150 },
  );
  expect(count).toBeGreaterThan(200);
});

const diskFull = { pairs: ['disk is', 'is full'], pairsNeeded: 2, words: ['disk', 'full', 'note'], wordsNeeded: 3 };

test('lines of the same words have one shape, and a line that lacks a word hides none that has it', () => {
  const lines = ['disk is full', '1 note disk is full', '2 NOTE: "disk" is full', 'disk is full note'];
  const shapes = new QuoteFilter(tableOf([diskFull])).scan(Buffer.from(lines.join('\n'))).map(({ shape }) => shape);
  expect(shapes.map((it) => shapes.indexOf(it))).toEqual([0, 0, 2]);
});

test('a quote is found wherever it stands in a line with more words than it can hold', () => {
  const sieve = new QuoteFilter(tableOf([diskFull]));
  for (const before of [0, ...Array.from({ length: 80 }, (_, at) => 16_310 + at), 40_000])
    expect(told(sieve, `${'a '.repeat(before)}note: disk is full ${'a '.repeat(20_000)}`)[0]).toEqual([0, [0]]);
});
