import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { DEFAULT_LIMITS } from '../../../../engine/model/index.ts';
import { parseGeneral } from '../../../../engine/read/structure/yaml/general.ts';
import { parseInParts } from '../../../../engine/read/structure/yaml/parts/document.ts';
import { edited, edits, pathsIn, trickyObject } from './arbitraries.ts';

const STYLES = [
  (value) => dump(value, { lineWidth: -1, seqNoIndent: true }),
  (value) => dump(value, { lineWidth: 20, indent: 4 }),
  (value) => dump(value, { flowLevel: 1 }),
  (value) => stringify(value, { lineWidth: 24, minContentWidth: 8, blockQuote: 'folded', indentSeq: false }),
  (value) =>
    stringify(value, {
      lineWidth: 24,
      minContentWidth: 8,
      defaultStringType: 'QUOTE_DOUBLE',
      doubleQuotedMinMultiLineLength: 8,
    }),
  (value) => stringify(value, { lineWidth: 30, collectionStyle: 'flow' }),
  (value) => stringify(value, { lineWidth: 24, minContentWidth: 8, blockQuote: false, singleQuote: true }),
  (value) => dump(value, { lineWidth: -1 }).replaceAll(/(?<=[:\d])$/gm, ' # a "note", [kept]: here\n# and more'),
];

const whole = (text, limits = {}) => parseGeneral(text, 5, { ...DEFAULT_LIMITS, ...limits });
const inParts = (text, length, limits = {}) => parseInParts(text, 5, { ...DEFAULT_LIMITS, ...limits }, length);
const withLines = (parsed) =>
  parsed.problem ?? {
    value: parsed.value,
    lines: [...pathsIn(parsed.value)].slice(1).map((path) => parsed.lineOf(path)),
  };

// An object that comes twice is printed with an anchor.
const printed = fc
  .tuple(trickyObject, trickyObject, fc.constantFrom(...STYLES))
  .map(([shared, other, print]) =>
    print({ first: shared, list: [other, shared], last: 'some longer words\n to fold\nagain\n' }),
  );
const partLength = fc.integer({ min: 1, max: 80 });

it('gives the values and lines of the general parser, wherever the parts end', () => {
  const property = fc.property(printed, partLength, (text, length) => {
    const expected = whole(text);
    fc.pre(!expected.problem);
    expect(withLines(inParts(text, length))).toEqual(withLines(expected));
  });
  fc.assert(property, { seed: 17, numRuns: 500 });
});

it('reads a spoilt text as the general parser does, and refuses nearly all that it refuses', () => {
  let [refused, passed] = [0, 0];
  const property = fc.property(printed, edits, partLength, (original, changes, length) => {
    const text = `${edited(original, changes).trimEnd()}\n`;
    const [expected, parsed] = [whole(text), inParts(text, length)];
    if (expected.problem && parsed.problem) refused++;
    else if (expected.problem) passed++;
    const bothRead = !expected.problem && !parsed.problem;
    expect(bothRead && parsed.value).toEqual(bothRead && expected.value);
  });
  fc.assert(property, { seed: 18, numRuns: 500 });
  expect(passed).toBeLessThan(refused / 10);
});

it.each([1, 12, 30, 1000])('follows anchors and merge keys from part to part: %i', (length) => {
  const text = `base: &b
  x: 1
  y: [2, {z: 3}]
use:
  y: own
  other: some text between
  <<: *b
again: &b !!map {w: 4, long: &s "a quoted text that is long"}
last:
- *b
- *s
- ? a key
  : &t |+
    kept

- *t
`;
  expect(withLines(inParts(text, length))).toEqual(withLines(whole(text)));
});

it.each([
  ['aliasNodes', `a: &a [1, 2, 3]\n${'b: *a\n'.repeat(40)}`, { aliasNodes: 100 }],
  ['an alias contains itself', `a: &a\n  b: some words\n  c: *a\n`, {}],
  ['documentNodes', `a:\n${'- {}\n'.repeat(100)}`, { documentNodes: 100 }],
  ['levels deep', `a: ${'['.repeat(5000)}${']'.repeat(5000)}\n`, {}],
  ['levels deep', `${'- '.repeat(5000)}x\n`, {}],
])('counts over all parts: %s', (reason, text, limits) => {
  expect(inParts(text, 8, limits).problem).toMatchObject({ code: 'limit', reason: expect.stringContaining(reason) });
});

it('refuses a long entry that it cannot divide', () => {
  const { problem } = inParts(`a: 1\n? [${'1,'.repeat(500_001)}]\n: 2\n`);
  expect(problem).toEqual({ code: 'limit', reason: expect.stringContaining('500000 lines or items'), line: 6 });
});

it('names the line of a fault', () => {
  expect(inParts(`a:\n${'  - b: 1\n'.repeat(50)}  - c: d: e\nf: 1\n`, 20).problem).toMatchObject({
    code: 'unparsed',
    line: 56,
  });
});
