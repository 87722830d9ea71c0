import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyIndex } from '../../../engine/rules/key-index.ts';

test('finds the keys that a comparison with each would, in their order', () => {
  const key = fc.array(fc.constantFrom('a', 'b', '', undefined), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.array(key, { maxLength: 30 }), key, (keys, wanted) => {
    const index = new KeyIndex();
    for (const it of keys) index.add(it, it);
    const agrees = (it) =>
      it.every((value, part) => [value, wanted[part]].includes(undefined) || value === wanted[part]);
    expect(index.agreeing(wanted)).toEqual(keys.filter(agrees));
  });
  fc.assert(property, { seed: 17, numRuns: 500 });
});
