import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import type { LineQuery } from '../../../../engine/api/index.ts';
import { LineAutomaton } from '../../../../engine/explore/search/line-automaton.ts';
import { gramTest, indexOfBlock, literalStarts } from '../../../../engine/kernels/block-index.ts';
import { escapeRegExp } from '../../../../engine/model/index.ts';
import { TextBlock } from '../../../../engine/read/text/text-block.ts';
import type { BundleStore } from '../../../../engine/store/store.ts';
import { timedLog } from '../../../support/timed-log.ts';
import { search, stored } from './stored.ts';

const BLOCK_BYTES = 20_000;
const ascii = (chars: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...chars.split('')), minLength, maxLength });

test('the grams of a block let through every part of it, in any case', () => {
  const property = fc.property(fc.string({ minLength: 1, maxLength: 80 }), fc.nat(), fc.nat(20), (text, at, length) => {
    const { grams } = indexOfBlock({ bytes: Buffer.from(text), firstLine: 1, lastLine: 1 });
    const part = text.slice(at % text.length).slice(0, 1 + length);
    expect([part, part.toUpperCase(), part.toLowerCase()].every((it) => gramTest(it)(grams))).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test('the kernel finds the first place of a literal in each line', () => {
  const property = fc.property(
    ascii('aAb[{@` \n', 0, 150),
    ascii('aAb[{@` ', 1, 3),
    fc.boolean(),
    (text, literal, exact) => {
      const expected = [...text.matchAll(new RegExp(`${escapeRegExp(literal)}.*`, exact ? 'g' : 'gi'))];
      expect(literalStarts(Buffer.from(text), literal, exact)).toEqual(expected.map(({ index }) => index));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test('the automaton passes every line that matches, and few others', () => {
  const atom = fc.constantFrom(
    'a',
    'B',
    '.',
    '\\d',
    '\\W',
    '[^a]',
    '[a-c1]',
    '\\.',
    '(a|b1)',
    '(?:a*)',
    '(\\b|c)',
    '(?:a{2}b?)',
  );
  const times = fc.constantFrom('', '', '', '?', '*', '+?', '{2}', '{0,2}', '{2,}', '{0}', '{1,70}');
  const part = fc.oneof(
    { arbitrary: fc.tuple(atom, times).map((it) => it.join('')), weight: 6 },
    fc.constantFrom(...'^$|'.split(''), '\\b'),
  );
  const lines = fc.sample(ascii('aAbBc1. é', 0, 8), { seed: 9, numRuns: 300 });
  const block = new TextBlock(Buffer.from(`${lines.join('\r\n')}\r\n`), 'bytes', 1, lines.length);
  let ruledOut = 0;
  const property = fc.property(fc.array(part, { minLength: 1, maxLength: 5 }), fc.boolean(), (parts, matchCase) => {
    const passed = LineAutomaton.of(parts.join(''), matchCase)?.linesIn(block);
    const pattern = new RegExp(parts.join(''), matchCase ? 's' : 'si');
    const lost = passed ? lines.filter((_, at) => !passed.includes(at + 1)) : [];
    ruledOut += lost.length;
    expect(lost.filter((line) => pattern.test(line))).toEqual([]);
  });
  fc.assert(property, { seed: 9, numRuns: 1500 });
  expect(ruledOut).toBeGreaterThan(50_000);
});

const RARE = [
  'Quota exceeded',
  'DISK-7 is FULL',
  'café fermé demain',
  String.raw`{"msg":"say \"hello\" \u003cnow\u003e"}`,
  'dead\x1b[1mlock found',
  'wide\u00a0space here',
  '\u212aelvin \u017fcale',
  'kelvin scale',
  '\0\0after a crash',
  '10.20.30.40:8443',
];

async function bundleOfRareLines() {
  const text = timedLog(2500)
    .split('\n')
    .map((line, index) => (index % 241 === 7 ? (RARE[Math.floor(index / 241)] ?? line) : line))
    .join('\n');
  const files = {
    'utf8.log': text,
    'crlf.log': text.replaceAll('\n', '\r\n'),
    'cr.log': text.replaceAll('\n', '\r'),
    'utf16.log': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'windows.log': Buffer.from(text.replace(/[\u0100-\uffff]/g, '?'), 'latin1'),
  };
  return stored(files, BLOCK_BYTES);
}

function plainSearch(store: BundleStore) {
  const lines = store
    .files()
    .flatMap(({ path, lines: count }) => store.lines(path, 1, count).map((text, at) => [`${path}:${at + 1}`, text]));
  return ({ text, regex, matchCase }: LineQuery) => {
    const pattern = new RegExp(regex ? text : escapeRegExp(text), matchCase ? 's' : 'si');
    return lines.filter(([, line]) => pattern.test(line!)).map(([place]) => place);
  };
}

const word = fc
  .tuple(fc.constantFrom(...RARE, 'deadlock found', 'wide space here'), fc.nat(4), fc.integer({ min: 5, max: 14 }))
  .map(([text, at, length]) => text.slice(at, at + length));
const piece = fc.oneof(
  word.map(escapeRegExp),
  fc.tuple(word, word).map((words) => `(?:${words.map(escapeRegExp).join('|')})`),
  fc.tuple(word, fc.constantFrom('?', '*', '+', '{0}', '{1,2}')).map(([it, times]) => `(${escapeRegExp(it)})${times}`),
  fc.tuple(word, fc.constantFrom('?', '*', '\\b', '(?!x)')).map(([it, end]) => escapeRegExp(it) + end),
);
const pattern = fc
  .tuple(
    fc.constantFrom('', '^'),
    word.map(escapeRegExp),
    fc.constantFrom('.*', '|x', '|', ''),
    fc.option(piece, { nil: '' }),
  )
  .map((parts) => parts.join('').replace(/\|(?:\(.*\)(?:[?*]|\{0\}))?$/, ''));
const query = fc.oneof(
  fc.record({ text: word, matchCase: fc.boolean() }),
  fc.record({ text: word.map((it) => it.toUpperCase()) }),
  fc.record({ text: pattern, regex: fc.constant(true), matchCase: fc.boolean() }),
);

test.each([
  ['as it is stored', ''],
  ['missing, as in a bundle of the first release', 'DELETE FROM block_grams'],
  ['damaged', 'UPDATE block_grams SET data = zeroblob(length(data))'],
])('a search finds what trying every line finds, with the index %s', async (_, change) => {
  const store = await bundleOfRareLines();
  store.db.exec(change);
  const expected = plainSearch(store);
  let found = 0;
  const property = fc.asyncProperty(query, async (asked) => {
    const { places } = await search(store, { query: asked });
    found += Number(places.length > 0);
    expect(places).toEqual(expected(asked));
  });
  await fc.assert(property, { seed: 11, numRuns: change ? 40 : 200 });
  expect(found).toBeGreaterThan(15);
});

test.each([{ text: 'quota EXCEEDED' }, { text: '(?i)^(quota|limit) +exceeded$', regex: true, matchCase: true }])(
  'a search for %j reads few blocks besides those that match',
  async (asked) => {
    const store = await stored({ 'a.log': `${timedLog(9000)}Quota exceeded\n${timedLog(9000)}` }, BLOCK_BYTES);
    const reads = [vi.spyOn(store.fileTable, 'mayHold'), vi.spyOn(store.fileTable, 'load')];
    expect((await search(store, { query: asked })).places).toEqual(['a.log:9001']);
    expect(store.textFile('a.log').entries.length).toBeGreaterThan(30);
    expect(new Set(reads.flatMap(({ mock }) => mock.calls.map(([id]) => id))).size).toBeLessThan(4);
  },
);
