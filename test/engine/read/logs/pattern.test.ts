import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patternOf } from '../../../../engine/read/logs/pattern.ts';
import { PatternIds } from '../../../../engine/read/logs/pattern-id.ts';
import { plainPatternOf } from './plain-pattern.ts';

const piece = fc.constantFrom(
  ...'"""\'   \t\n=-./:_é'.split(''),
  'err',
  'err="',
  ' error="',
  '"output"="',
  'reason=',
  '"msg"=',
  '" key=',
  ' "a.b"=',
  'pod',
  'web-7d9f',
  '10.0.0.1',
  'x509',
  'v1.Pod',
  'apps.k8s.io',
  'utf-8',
  '-bcdfg',
  'Mon ',
  '4 ',
  'Jan',
  '<*>',
  ', ',
  'k'.repeat(30),
);
const message = fc.array(piece, { maxLength: 14, size: 'max' }).map((pieces) => pieces.join(''));

test('the pattern that is rawed as bytes is the one that plain code gives', () => {
  fc.assert(
    fc.property(message, (text) => {
      expect(patternOf(text)).toBe(plainPatternOf(text));
    }),
    { seed: 71, numRuns: 10_000 },
  );
});

test('spaces at the end of a line change no pattern', () => {
  expect(patternOf('"Sync failed" pod="a" err="no way"   ')).toBe('"Sync failed" err="no way"');
});

test('a long message is cut between characters', () => {
  expect(patternOf(`a${'€'.repeat(5000)}`)).toMatch(/^a€+$/);
});

test('equal patterns have one id and others another, however many there are', () => {
  const ids = new PatternIds();
  const wordOf = (number: number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);
  const idsWith = (value: number) =>
    Array.from({ length: 40_000 }, (_, index) => ids.idOf(`${wordOf(index)} failed ${value} times`));
  const first = idsWith(1);
  expect(new Set(first).size).toBe(first.length);
  expect(idsWith(22)).toEqual(first);
  expect(ids.takeNew().get(first[11])).toBe('b failed <*> times');
});
