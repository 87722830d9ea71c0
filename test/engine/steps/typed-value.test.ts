import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidyValue } from '../../../engine/steps/typed-value.ts';

const stray = fc.string({
  unit: fc.constantFrom(' ', '\t', '\r', '\n', '\u00a0', '\u200b', '\ufeff', '\u200e', '\u3000'),
});

test('whatever strays lie around a value, it is the same value', () => {
  fc.assert(
    fc.property(stray, fc.constantFrom('', 'shop', 'a  b', "it's", '名前😀'), stray, (before, value, after) => {
      expect(tidyValue(before + value + after)).toBe(value);
    }),
    { seed: 1 },
  );
});

test('inside a value, what looks like a space is one, and what has no width goes', () => {
  expect(tidyValue('my\u00a0data\u200bcenter')).toBe('my datacenter');
});
