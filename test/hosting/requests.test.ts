import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fileName } from '../../hosting/requests.ts';

it('keeps an ordinary name to save under', () => {
  expect(fileName.parse('case 48211 – report.html')).toBe('case 48211 – report.html');
});

it('never suggests a folder, a hidden file or an empty name', () => {
  const part = fc.oneof(
    fc.constantFrom('.', '..', '/', '\\', ' ', '\0', 'C:', 'x'.repeat(199)),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      expect(fileName.parse(parts.join(''))).toMatch(/^(?![.\s])[^/\\:\p{Cc}]{1,200}$/u);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('suggests no name that Windows takes for a device or would change', () => {
  const names = ['aux.log', 'CON', 'nul .tar.gz', 'com1.txt', 'x.log. ', 'console.log', 'com10'];
  expect(names.map((name) => fileName.parse(name)).join('|')).toBe(
    '_aux.log|_CON|_nul .tar.gz|_com1.txt|x.log|console.log|com10',
  );
});
