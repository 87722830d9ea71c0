import { join } from 'node:path';
import { constants, deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { tar, tgz, writeFolder, zip, type ZipOptions } from '../../support/archives.ts';
import { at, collect, fixture, logText, scratch, sha256, stream } from './collect.ts';

const read = (bytes: Buffer) => collect(stream('a', bytes));
const log = logText(60);

describe.each<ZipOptions>([
  {},
  { stored: true },
  { streamed: true },
  { stored: true, streamed: true },
  { zip64: true },
  { zip64: true, streamed: true },
])('zip %j', (options) => {
  const bytes = zip({ 'd/': '', 'd\\é.log': log, '../empty': '', 'i.zip': zip({ 'i.tgz': tgz({ x: 'x' }) }) }, options);
  const files = { 'a/d/é.log': log, 'a/empty': '', 'a/i.zip/i.tgz/x': 'x' };

  test('from a stream and from a file', async () => {
    for (const input of [stream('a', bytes), at(join(writeFolder(scratch(), { a: bytes }), 'a'))]) {
      const result = await collect(input);
      expect(result.files).toEqual(files);
      expect(result).toMatchObject({ notices: [], inputs: { a: sha256(bytes) } });
    }
  });

  test('without its directory, every file is still read', async () => {
    const result = await read(bytes.subarray(0, -30));
    expect(result.files).toEqual(files);
    expect(result.problems).toEqual(['truncated a']);
  });

  test('a cut anywhere gives one notice and never less than a shorter one', async () => {
    let before = 0;
    for (let size = 4; size < bytes.length; size += 13) {
      const result = await read(bytes.subarray(0, size));
      const text = result.files['a/d/é.log'] ?? '';
      expect(result.problems).toEqual(['truncated a']);
      expect(text.slice(0, log.length)).toBe(log.slice(0, text.length));
      expect(Math.min(text.length, log.length)).toBeGreaterThanOrEqual(before);
      before = Math.min(text.length, log.length);
    }
    expect(before).toBe(log.length);
  });
});

test('zips made by Info-ZIP: piped, encrypted and bzip2', async () => {
  const files = { 'a/app.log': logText(40), 'a/t/z.log': 'plain\n' };
  expect(await read(fixture('piped.zip'))).toMatchObject({ files, notices: [] });
  expect(await read(fixture('piped.zip').subarray(0, -40))).toMatchObject({ files, problems: ['truncated a'] });
  for (const bytes of [fixture('encrypted.zip'), fixture('encrypted.zip').subarray(0, -40)]) {
    const result = await read(bytes);
    expect(result.files).toEqual({ 'a/app.log': logText(40) });
    expect(result.skipped).toEqual({ 'a/t/z.log': expect.stringContaining('encrypted') });
  }
});

test('deflate64 with copies from far back, whole and cut', async () => {
  const text = logText(40) + '.'.repeat(50_000) + logText(40).repeat(1000);
  const bytes = zip({ x: text }, { method: { id: 9, compress: () => fixture('far.deflate64') } });
  expect(await read(bytes)).toMatchObject({ sizes: { 'a/x': text.length }, notices: [] });
  const cut = await read(bytes.subarray(0, 400));
  expect(cut.problems).toEqual(['truncated a']);
  expect(cut.sizes['a/x']).toBeGreaterThan(100);
  expect(text.startsWith(cut.files['a/x']!)).toBe(true);
});

test('deflate64 with one copy of 60,000 bytes', async () => {
  const text = 'a'.repeat(60_001);
  const result = await read(
    zip({ x: text }, { method: { id: 9, compress: () => Buffer.from('4b1ced520700', 'hex') } }),
  );
  expect(result).toMatchObject({ files: { 'a/x': text }, notices: [] });
});

// Without a copy of 258 bytes, the two formats are the same.
test.each([{ level: 0 }, { strategy: constants.Z_FIXED }, {}])('deflate64 blocks of kind %j', async (options) => {
  const text = logText(50_000);
  const result = await read(zip({ x: text }, { method: { id: 9, compress: (x) => deflateRawSync(x, options) } }));
  expect(result).toMatchObject({ sizes: { 'a/x': text.length }, notices: [] });
});

test('an unknown method is skipped, and an empty zip is no damage', async () => {
  const result = await read(zip({ x: 'x' }, { method: { id: 98, compress: (bytes) => bytes } }));
  expect(result.skipped).toEqual({ 'a/x': expect.stringContaining('method 98') });
  expect(await read(zip({}))).toMatchObject({ sizes: {}, notices: [] });
});

test('a name that is not marked as UTF-8 is in code page 437', async () => {
  const unmarked = zip({ 'caf#.log': 'x' }).toString('latin1').replaceAll('\x2d\0\0\x08', '\x2d\0\0\0');
  const bytes = Buffer.from(unmarked.replaceAll('caf#', 'caf\x82'), 'latin1');
  expect((await read(bytes)).files).toEqual({ 'a/café.log': 'x' });
});

test('a comment or junk after the directory is no loss, and bytes lost in one entry spare those before it', async () => {
  const bytes = zip({ x: 'x', y: log, z: 'z' });
  const commented = Buffer.concat([bytes, Buffer.alloc(60_000, 'note')]);
  expect(await read(commented)).toMatchObject({ files: { 'a/x': 'x', 'a/y': log, 'a/z': 'z' }, notices: [] });
  const shortened = await read(Buffer.concat([bytes.subarray(0, 200), bytes.subarray(210)]));
  expect([shortened.files['a/x'], shortened.notices.length > 0]).toEqual(['x', true]);
});

test('symlinks', async () => {
  const result = await read(zip({ 'd/l': { symlink: '../x' }, x: 'x', out: { symlink: '/etc/hostname' } }));
  expect(result.links).toEqual({ 'a/d/l': 'a/x' });
  expect(Object.keys(result.skipped)).toEqual(['a/out']);
});

test('a damaged entry is named, and the others are read', async () => {
  const bytes = zip({ x: 'hello', y: 'y' }, { stored: true });
  bytes.write('j', bytes.indexOf('hello'));
  expect(await read(bytes)).toMatchObject({ files: { 'a/x': 'jello', 'a/y': 'y' }, problems: ['corrupt a/x'] });
});

test('a damaged directory loses no file', async () => {
  const bytes = zip({ x: 'x', y: 'y' });
  bytes.write('??', bytes.lastIndexOf('PK\x01\x02'));
  expect(await read(bytes)).toMatchObject({ files: { 'a/x': 'x', 'a/y': 'y' }, problems: ['corrupt a'] });
});

test('entries that share their data are read once', async () => {
  const bytes = zip({ x: log, y: log });
  bytes.writeUInt32LE(0, bytes.lastIndexOf('PK\x01\x02') + 42);
  const result = await read(bytes);
  expect(result.files).toEqual({ 'a/x': log });
  expect(result.problems).toEqual(['corrupt a']);
});

test('a zip in a cut tar is read up to the cut', async () => {
  const result = await read(tar({ 'i.zip': zip({ x: 'x', y: log }) }).subarray(0, 900));
  expect(result).toMatchObject({ files: { 'a/i.zip/x': 'x' }, problems: ['truncated a'] });
});
