import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyzeInScratch, inputsOf } from '../../../engine/pipeline/scratch.ts';
import { createKnowledge } from '../../../engine/rules/knowledge.ts';
import { rar, tar, tgz, writeFolder, zip } from '../../support/archives.ts';
import { at, collect, fixture, logText, scratch, sha256, stream } from './collect.ts';

const read = (bytes: Buffer, options = {}) => collect(stream('a', bytes), options);
const [A, B, C] = ['a', 'b', 'c'].map((seed) => logText(40, seed)) as [string, string, string];
const filesIn = (root: string) => ({
  [`${root}/t/d/a.log`]: A,
  [`${root}/t/d/b.log`]: B,
  [`${root}/t/é ж.log`]: C,
  [`${root}/t/empty`]: '',
});

test.each(['solid', 'lzma', 'bcj', 'bcj2-ppmd'])('%s.7z, from a stream and from a file', async (name) => {
  const bytes = fixture(`${name}.7z`);
  for (const input of [stream('a', bytes), at(join(writeFolder(scratch(), { a: bytes }), 'a'))]) {
    const result = await collect(input);
    expect(result.files).toEqual(filesIn('a'));
    expect(result).toMatchObject({ notices: [], links: { 'a/t/link': 'a/t/d/a.log' }, inputs: { a: sha256(bytes) } });
  }
});

test('archives in any order inside each other, down to the limit', async () => {
  const bytes = tgz({ 'i.zip': zip({ 'i.rar': rar({ 'i.7z': fixture('solid.7z'), after: 'x' }) }) });
  const after = { 'a/i.zip/i.rar/after': 'x' };
  expect((await read(bytes)).files).toEqual({ ...filesIn('a/i.zip/i.rar/i.7z'), ...after });
  const limited = await read(bytes, { limits: { nestingDepth: 3 } });
  expect([limited.files, limited.problems]).toEqual([after, ['limit a/i.zip/i.rar/i.7z']]);
});

test('what is encrypted makes the result incomplete, and the rest is read', async () => {
  expect((await read(fixture('encrypted.7z'))).files).toEqual({ 'a/t/d/b.log': B });
  for (const name of ['encrypted.7z', 'encrypted-list.7z']) {
    const inputs = inputsOf({ [name]: fixture(name), 'k.log': A });
    const { bundle, notices } = await analyzeInScratch(inputs, createKnowledge([], 'none'));
    expect(bundle.complete).toBe(false);
    expect(notices).toMatchObject([{ code: 'unreadable', text: expect.stringMatching(/\.7z.* encrypted.*password/) }]);
  }
});

describe('limits hold', () => {
  test.each([
    ['bomb.7z', {}, 'expansionRatio'],
    ['solid.7z', { expandedBytes: 1500 }, 'expandedBytes'],
    ['solid.7z', { entries: 2 }, 'entries'],
    ['solid.7z', { entries: 5 }, 'entries'],
  ])('%s with %j', async (name, limits, key) => {
    const path = join(writeFolder(scratch(), { a: fixture(name) }), 'a');
    const { notices, sizes } = await collect(at(path), { limits, sizesOnly: true });
    expect(notices).toMatchObject([{ code: 'limit', text: expect.stringContaining(key) }]);
    expect(sizes['a/lines'] ?? 0).toBeLessThan(8 * 2 ** 20);
  });

  test('a dictionary of gigabytes is not allocated', async () => {
    const header = Buffer.from('0104060001090100070b0100012121012' + '50cf0ffffff7f0000050100' + '00', 'hex');
    const start = Buffer.alloc(20);
    start.writeUInt32LE(1);
    start.writeUInt32LE(header.length, 8);
    start.writeUInt32LE(crc32(header), 16);
    const signature = Buffer.from('377abcaf271c000400000000', 'hex');
    signature.writeUInt32LE(crc32(start), 8);
    const { notices } = await read(Buffer.concat([signature, start, Buffer.alloc(1), header]));
    expect(notices).toMatchObject([{ code: 'unreadable', text: expect.stringContaining('too large a dictionary') }]);
  });
});

test('cancelling stops it', async () => {
  const abort = new AbortController();
  const path = join(writeFolder(scratch(), { a: fixture('bomb.7z') }), 'a');
  const onProgress = () => setTimeout(() => abort.abort(), 1);
  const options = { signal: abort.signal, onProgress, limits: { expansionRatio: 1e9 }, sizesOnly: true };
  await expect(collect(at(path), options)).rejects.toThrow(/abort/);
});

describe('damage', () => {
  test('in one file of an archive that is not solid spares the others', async () => {
    const result = await read(fixture('lzma.7z').fill(0x55, 300, 310));
    expect({ ...result.files, 'a/t/d/a.log': A }).toEqual(filesIn('a'));
    expect(result.problems).toEqual(['corrupt a']);
  });

  test('in a solid archive spares what comes before it, and names what is lost', async () => {
    const result = await read(fixture('solid.7z').fill(0x55, 800, 810));
    expect(result.files['a/t/d/a.log']).toBe(A);
    expect(result.skipped['a/t/é ж.log']).toContain('damage');
    expect(result.problems).toContain('corrupt a');
  });

  test('that takes the list of files leaves the text', async () => {
    const cut = await read(fixture('solid.7z').subarray(0, 900));
    expect(cut.problems).toEqual(['truncated a']);
    expect(cut.files['a/(after gap 1)']!.startsWith(A + B.slice(0, 100))).toBe(true);
    expect((await read(fixture('bomb.7z').subarray(0, 200))).files['a/(after gap 1)']).toMatch(/^\n+$/);
    const spoilt = await read(fixture('solid.7z').fill(0x55, fixture('solid.7z').length - 20));
    expect(spoilt.problems).toEqual(['corrupt a']);
    expect(spoilt.files['a/(after gap 1)']).toContain(C);
  });

  test('anywhere is told or harmless, and never stops the bundle', async () => {
    const names = fc.constantFrom('solid.7z', 'lzma.7z', 'bcj2-ppmd.7z');
    const property = fc.asyncProperty(names, fc.nat(), fc.boolean(), async (name, place, isCut) => {
      const bytes = fixture(name);
      const index = 6 + (place % (bytes.length - 6));
      bytes[index]! ^= 0x10;
      const result = await read(tar({ 'i.7z': isCut ? bytes.subarray(0, index) : bytes, after: 'x' }));
      expect(result.files['a/after']).toBe('x');
      expect(result.files).toMatchObject(result.notices.length === 0 ? filesIn('a/i.7z') : {});
    });
    await fc.assert(property, { seed: 7, numRuns: 40 });
  });
});

test("names are only names, and cannot pass for 7-Zip's messages", async () => {
  const names = ['..\\..\\x', 'same', 'same', 'Wrong password', 'y\nERROR: Data Error : y', 'Everything is Ok', '*'];
  const result = await read(rar(names.map((name, index) => [name, `${index}`])));
  expect(Object.values(result.files)).toEqual(names.map((_, index) => `${index}`));
  expect([Object.keys(result.files).slice(0, 3), result.notices]).toEqual([['a/x', 'a/same', 'a/same (2)'], []]);
});

test('whole RAR archives that are named like volumes are all read', async () => {
  const result = await read(tar({ 'x.part2.rar': rar({ b: B }), 'x.part1.rar': rar({ a: A }) }));
  expect([result.files, result.notices]).toEqual([{ 'a/x.rar/a': A, 'a/x.rar/b': B }, []]);
});
