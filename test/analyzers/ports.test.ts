import { expect, test } from 'vitest';
import { knowledge } from '../support/analyze.ts';

test('no pattern takes a port for the start of a longer one', () => {
  const patterns = knowledge.signals.flatMap(({ match }) => match.flatMap(({ pattern }) => pattern ?? []));
  expect(patterns.length).toBeGreaterThan(100);
  expect(patterns.filter((pattern) => /:\d{2,4}\)*$/.test(pattern))).toEqual([]);
});
