import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { tar, tarEntry, tgz, writeFolder, zip } from '../../support/archives.ts';
import { at, collect, fixture, logText, scratch, sha256, stream } from './collect.ts';

const MIB = 2 ** 20;
const zeros = Buffer.alloc(64 * MIB);
const gzipZeros = gzipSync(zeros);
const times = (count: number, bytes: Buffer) => Buffer.concat(Array.from({ length: count }, () => bytes));
const refusal = (file: string, key: string, value: number) => ({
  code: 'limit',
  file,
  text: expect.stringContaining(`The limit ${key} is ${value}; raise it with --limit ${key}=VALUE.`),
});

test.each([
  ['gzip', gzipZeros],
  ['xz', gunzipSync(fixture('zeros-64m.xz.gz'))],
  ['zstd', fixture('zeros-64m.zst')],
  ['bzip2', fixture('zeros-64m.bz2')],
])('a %s bomb is refused under the default limits, and the next file is read', async (_, packed) => {
  const result = await collect(stream('a', tar({ bomb: times(100, packed), after: 'x' })), { sizesOnly: true });
  expect(result.notices).toEqual([refusal('a/bomb', 'expansionRatio', 500)]);
  expect(result.sizes['a/bomb']).toBeLessThan(520 * MIB);
  expect(result.sizes['a/after']).toBe(1);
});

test('a bomb of short lines is refused long before one of zeros', async () => {
  const lines = gzipSync(Buffer.alloc(8 * MIB, '\n'));
  const result = await collect(stream('a', tar({ bomb: times(1000, lines), after: tgz({ x: logText(9000) }) })), {
    sizesOnly: true,
  });
  expect(result.notices).toEqual([refusal('a/bomb', 'expansionRatio', 500)]);
  expect(result.sizes['a/bomb']).toBeLessThan(40 * MIB);
  expect(result.sizes['a/after/x']).toBe(logText(9000).length);
});

test('raising the ratio lets the same file through', async () => {
  const result = await collect(stream('a', times(9, gzipZeros)), { sizesOnly: true, limits: { expansionRatio: 2000 } });
  expect(result).toMatchObject({ sizes: { a: 9 * zeros.length }, notices: [] });
});

test('a zip of many small bombs ends the import', async () => {
  const method = { id: 8, compress: () => gzipZeros.subarray(10, -8) };
  const inner = zip({ x: zeros }, { method });
  const bomb = zip(Array.from({ length: 100 }, (_, index) => [`${index}.zip`, inner]));
  const result = await collect(stream('a', bomb), { sizesOnly: true });
  expect(result.notices).toEqual([refusal(expect.stringMatching(/^a\//), 'expansionRatio', 500)]);
  expect(Object.keys(result.sizes).length).toBeLessThan(20);
});

test('a bomb in the padding of a tar counts too', async () => {
  const result = await collect(stream('a', Buffer.concat([tgz({ x: 'x' }), times(100, gzipZeros)])));
  expect(result).toMatchObject({ files: { 'a/x': 'x' }, notices: [refusal('a', 'expansionRatio', 500)] });
});

test('expandedBytes keeps what fits, and every input is still hashed whole', async () => {
  const log = logText(100_000);
  const files = { a: tgz({ x: '12345', y: log, z: 'z' }), b: 'b' };
  const folder = writeFolder(scratch(), files);
  const result = await collect([at(join(folder, 'a')), at(join(folder, 'b'))], { limits: { expandedBytes: 1005 } });
  expect(result.files).toEqual({ 'a/x': '12345', 'a/y': log.slice(0, 1000) });
  expect(result.notices).toEqual([refusal('a/y', 'expandedBytes', 1005)]);
  expect(result.inputs).toEqual({ a: sha256(files.a), b: sha256(files.b) });
});

test('a stream without end is refused', async () => {
  function* bytes() {
    for (;;) yield zeros;
  }
  const result = await collect({ type: 'stream', name: 'a', bytes: bytes() }, { limits: { expandedBytes: 10 } });
  expect(result.notices).toEqual([refusal('a', 'expandedBytes', 10)]);
});

test.each([
  ['tar', tar],
  ['tgz', tgz],
  ['zip', zip],
])('%s nested too deeply is refused, and the levels above are kept', async (_, pack) => {
  let bytes: Buffer = Buffer.from('core');
  for (let level = 0; level < 20; level++) bytes = pack({ i: bytes, note: 'x' });
  const result = await collect(stream('a', bytes));
  expect(result.notices).toEqual([refusal(`a${'/i'.repeat(8)}`, 'nestingDepth', 8)]);
  expect(Object.keys(result.files)).toHaveLength(8);
  const raised = await collect(stream('a', bytes), { limits: { nestingDepth: 20 } });
  expect(raised.files[`a${'/i'.repeat(20)}`]).toBe('core');
});

test('gzip within gzip counts as nesting, which stops a file that contains itself', async () => {
  const bytes = fixture('itself.gz');
  expect(gunzipSync(bytes)).toEqual(bytes);
  expect((await collect(stream('a', bytes))).notices).toEqual([refusal('a', 'nestingDepth', 8)]);
});

test('entries are limited in archives and folders', async () => {
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`f${index}`, 'x']));
  for (const input of [
    stream('a', tar(files)),
    stream('a', zip(files)),
    at(writeFolder(join(scratch(), 'a'), files)),
  ]) {
    const result = await collect(input, { limits: { entries: 10 } });
    expect(Object.keys(result.files)).toHaveLength(10);
    expect(result.notices).toEqual([refusal('a', 'entries', 10)]);
    expect((await collect(input, { limits: { entries: 30 } })).notices).toEqual([]);
  }
});

test("an archive's folders count less than its files, but not nothing", async () => {
  const folders = Array.from({ length: 80 }, (_, index) => tarEntry(`d${index}/`, '', { type: '5' }));
  const input = () => stream('a', Buffer.concat([...folders, tar({ x: 'x' })]));
  expect(await collect(input(), { limits: { entries: 11 } })).toMatchObject({ files: { 'a/x': 'x' }, notices: [] });
  expect((await collect(input(), { limits: { entries: 9 } })).notices).toEqual([refusal('a', 'entries', 9)]);
});

test('no value of expandedBytes loses content without a notice', async () => {
  const members = Array.from({ length: 4 }, (_, index) => gzipSync(tar({ [`f${index}`]: tgz({ x: logText(9) }) })));
  const bytes = Buffer.concat(members);
  for (let expandedBytes = 1; expandedBytes < 9000; expandedBytes += 97) {
    const result = await collect(stream('a', bytes, 50), { limits: { expandedBytes } });
    const isWhole = Object.values(result.files).join('') === logText(9).repeat(4);
    expect(isWhole || result.notices.some(({ code }) => code === 'limit')).toBe(true);
  }
});
