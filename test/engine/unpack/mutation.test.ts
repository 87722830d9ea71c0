import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tar, tgz, zip } from '../../support/archives.ts';
import { collect, fixture, logText, sha256, stream } from './collect.ts';

const files = { 'd/x.log': logText(20), link: { symlink: 'd/x.log' }, ['n'.repeat(120)]: tgz({ y: 'y' }) };
const edit = fc.record({ at: fc.nat(), remove: fc.nat(4), insert: fc.uint8Array({ maxLength: 4 }), fit: fc.boolean() });

test.each([
  ['tar', tar({ ...files, 'p.FRAG-00000': 'p' })],
  ['tgz', tgz(files)],
  ['zip', zip(files)],
  ['streamed zip64', zip(files, { zip64: true, streamed: true })],
  ['deflate64', zip({ x: '' }, { method: { id: 9, compress: () => fixture('far.deflate64') } })],
  ...['long.log.xz', 'long.log.zst', 'long.log.bz2'].map((name): [string, Buffer] => [name, fixture(name)]),
])('mutated %s never throws or hangs', async (_, original) => {
  const edits = fc.array(edit, { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(edits, fc.option(fc.nat(original.length), { freq: 2 }), async (changes, cut) => {
    let bytes = original;
    for (const { at, remove, insert, fit } of changes) {
      const start = at % bytes.length;
      bytes = Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + (fit ? insert.length : remove))]);
    }
    bytes = bytes.subarray(0, cut ?? undefined);
    const result = await collect(stream('a', bytes, 333), { sizesOnly: true });
    expect(result.inputs).toEqual({ a: sha256(bytes) });
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

test('any name gives a printable path below the archive', async () => {
  const part = fc.oneof(fc.constantFrom('..', '.', '/', '\\', 'C:', '\x1b', '\n'), fc.string({ unit: 'grapheme' }));
  const name = fc.array(part, { minLength: 1 }).map((parts) => parts.join(''));
  const property = fc.asyncProperty(fc.array(name, { minLength: 1 }), async (names) => {
    const result = await collect(stream('a', tar(names.map((each) => [each, 'x']))));
    for (const path of Object.keys(result.files)) {
      expect(path).toMatch(/^a(?:\/(?!\.\.?(?:\/|$))[^\p{Cc}/]+)+$/u);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});
