import { expect, test } from 'vitest';
import { readRange } from '../../../engine/model/index.ts';

const COLLECTED = Date.parse('2026-01-30T11:40:00Z');
const short = (time?: number) => (time === undefined ? '' : new Date(time).toISOString().slice(8, -1));

test.each([
  ['23:00', '01:00', '29T23:00:00.000', '30T01:00:59.999'],
  ['09:00', '09:00', '30T09:00:00.000', '30T09:00:59.999'],
  ['11:42', '11:45:10', '30T11:42:00.000', '30T11:45:10.999'],
  ['15:00', '', '29T15:00:00.000', ''],
  ['', '23:59', '', '30T23:59:59.999'],
  ['2026-01-28', '2026-01-28', '28T00:00:00.000', '28T23:59:59.999'],
  ['2026-01-28 23:00', '01:00', '28T23:00:00.000', '29T01:00:59.999'],
  ['2026-01-28 01:00', '23:00', '28T01:00:00.000', '28T23:00:59.999'],
  ['23:00', '28 Jan 2026 01:00:05.2', '27T23:00:00.000', '28T01:00:05.299'],
  ['23:30+02:00', '00:30+02:00', '29T21:30:00.000', '29T22:30:59.999'],
  ['2026-01-28Z', '2026-01-28 +0200', '28T00:00:00.000', '28T21:59:59.999'],
])('from "%s" to "%s"', (from, to, ...expected) => {
  const range = readRange({ from, to }, COLLECTED);
  expect([short(range.from), short(range.to)]).toEqual(expected);
});

test('a To of late evening, just after midnight, is of the day before', () => {
  expect(short(readRange({ to: '23:50' }, Date.parse('2026-01-30T00:30Z')).to)).toBe('29T23:50:59.999');
});

test.each([
  ['10:00', '09:00', 'from', 'From is after To.'],
  ['2026-01-30 00:00', '2026-01-29', 'from', 'From is after To.'],
  ['2026-01-30 10:00', '09:00', 'from', 'From is after To.'],
  ['noon', '', 'from', 'Write 09:30 or 2026-01-30 09:30, or paste a log line.'],
  ['', '2026-02-30', 'to', 'Write 09:30 or 2026-01-30 09:30, or paste a log line.'],
  ['', '09:00+99:99', 'to', 'Write 09:30 or 2026-01-30 09:30, or paste a log line.'],
])('from "%s" to "%s" is refused', (from, to, end, text) => {
  expect(readRange({ from, to }, COLLECTED)).toEqual({ refusal: { end, text } });
});

test('a time of day needs a date from somewhere', () => {
  expect(readRange({ from: '09:00' }, null).refusal?.text).toContain('Give the date');
  expect(short(readRange({ from: '09:00', to: '2026-01-28' }, null).from)).toBe('28T09:00:00.000');
});
