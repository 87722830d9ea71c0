import { createHash } from 'node:crypto';
import { constants, crc32, deflateRawSync, gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { tar } from '../../support/archives.ts';
import { collect, fixture, logText, sha256, stream } from './collect.ts';
import { LOG } from './gap-content.ts';

const read = (bytes: Buffer, chunkSize?: number) => collect(stream('a', bytes, chunkSize));
const long = logText(40).repeat(250);

describe.each([
  ['gzip', gzipSync(long)],
  ['xz', fixture('long.log.xz')],
  ['zstd', fixture('long.log.zst')],
  ['bzip2', fixture('long.log.bz2')],
])('%s', (_, packed) => {
  test.each([1, 65536])('several streams with padding, in chunks of %i bytes', async (chunkSize) => {
    const result = await read(Buffer.concat([packed, packed, Buffer.alloc(600), packed, Buffer.alloc(4)]), chunkSize);
    expect(result.notices).toEqual([]);
    expect(result.files.a === long.repeat(3)).toBe(true);
  });

  test('junk after the data loses none of it', async () => {
    const result = await read(Buffer.concat([packed, Buffer.from('<html>logged out</html>')]));
    expect(result.problems).toEqual(['corrupt a']);
    expect(result.files.a === long).toBe(true);
  });

  test('a cut gives a notice and the start of the content', async () => {
    const sizes = [10, 11, 20, packed.length >> 1, ...[12, 9, 8, 4, 1].map((lost) => packed.length - lost)];
    for (const size of sizes) {
      const result = await read(packed.subarray(0, size));
      expect(result.problems).toEqual(['truncated a']);
      expect(long.startsWith(result.files.a ?? '')).toBe(true);
    }
    expect((await read(packed.subarray(0, -1))).sizes.a).toBe(long.length);
    expect((await read(Buffer.concat([packed, packed.subarray(0, 1)]))).problems).toEqual(['truncated a']);
  });

  test('a changed byte never passes silently', async () => {
    for (let index = 40; index < packed.length; index += 37) {
      const bytes = Buffer.from(packed);
      bytes[index]! ^= 0x10;
      const result = await read(bytes);
      expect(result.notices.length > 0 || result.files.a === long).toBe(true);
    }
  });

  test('damage to one file does not stop the next', async () => {
    const result = await read(tar({ bad: packed.subarray(0, -20), good: packed }));
    expect(result.problems).toEqual(['truncated a/bad']);
    expect(result.sizes['a/good']).toBe(long.length);
  });
});

test('codecs nest in any order, xz in xz too', async () => {
  const result = await read(fixture('nested.tar.zst.bz2.xz.xz'));
  expect(result.notices).toEqual([]);
  expect(result.sizes).toEqual({
    'a/long.log.xz': long.length,
    'a/long.log.zst': long.length,
    'a/long.log.bz2': long.length,
    'a/app.log': logText(40).length,
  });
});

test('xz with a SHA-256 check is read, in several blocks and streams, and no cut or change passes unnoticed', async () => {
  const packed = fixture('sha256.log.xz');
  const twice = await read(Buffer.concat([packed, packed]));
  expect(twice).toMatchObject({ files: { a: logText(40).repeat(2) }, notices: [] });
  for (let at = 13; at < packed.length; at += 23) {
    expect((await read(packed.subarray(0, at))).notices).toMatchObject([{ code: 'truncated' }]);
    const changed = await read(Buffer.from(packed).fill(packed[at]! ^ 1, at, at + 1));
    expect(changed.notices.length > 0 || changed.files.a === logText(40)).toBe(true);
  }
  const check = packed.indexOf(sha256(logText(40).slice(0, 1000)), 0, 'hex');
  const { notices } = await read(Buffer.from(packed).fill(0, check, check + 32));
  expect(notices).toMatchObject([{ code: 'corrupt', text: expect.stringContaining('checksum') }]);
});

test('xz with a small dictionary, unusual properties, stored chunks and no check', async () => {
  const noise = (size: number) => createHash('shake256', { outputLength: size }).update('seed').digest();
  const content = Buffer.concat([noise(3000), Buffer.from(LOG.slice(0, 3001).repeat(2000)), noise(600)]);
  const result = await read(fixture('options.xz'));
  expect(result).toMatchObject({ sizes: { a: content.length }, notices: [] });
  expect(result.files.a === content.toString()).toBe(true);
});

describe('xz keeps what precedes a fault', () => {
  const packed = fixture('long.log.xz');
  const cutAt = async (size) => (await read(packed.subarray(0, size))).files.a ?? '';

  test('a cut gives what the xz program does', async () => {
    // The sizes that `head -c SIZE long.log.xz | xz -dc | wc -c` prints.
    for (const [size, expected] of [
      [100, 77],
      [398, 614],
      [676, 5518],
      [716, 35275],
      [746, 194434],
    ]) {
      const text = await cutAt(size);
      expect(long.startsWith(text)).toBe(true);
      expect(text.length).toBeGreaterThanOrEqual(expected);
    }
  });

  test('invalid data loses no more than a cut in the same place', async () => {
    for (let size = 40; size < packed.length; size += 13) {
      const result = await read(Buffer.concat([packed.subarray(0, size), Buffer.alloc(999, 0xee)]));
      const cut = await cutAt(size);
      expect(result.problems).toEqual(['corrupt a']);
      expect(long.startsWith(cut)).toBe(true);
      expect((result.files.a ?? '').startsWith(cut)).toBe(true);
    }
  });
});

test('zstd after a skippable frame', async () => {
  const result = await read(Buffer.concat([Buffer.from('502a4d1802000000ffff', 'hex'), fixture('long.log.zst')]));
  expect(result).toMatchObject({ sizes: { a: long.length }, notices: [] });
});

test('a gzip header with every optional field', async () => {
  const header = Buffer.from('\x1f\x8b\x08\x1e\0\0\0\0\0\x03\x02\0abname\0comment\0cc', 'latin1');
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc32('text'));
  const result = await read(Buffer.concat([header, deflateRawSync('text'), trailer]), 3);
  expect(result).toMatchObject({ files: { a: 'text' }, notices: [] });
});

test('a cut gzip gives all that zlib can, even when inflating has run far ahead', async () => {
  const cut = gzipSync(logText(2000).repeat(400), { level: 1 }).subarray(0, -5000);
  const result = await collect(stream('a', cut, 2 ** 20), { sizesOnly: true });
  expect(result.sizes.a).toBe(gunzipSync(cut, { finishFlush: constants.Z_SYNC_FLUSH }).length);
});

test('gzip keeps what precedes invalid data or a wrong checksum', async () => {
  const log = logText(2000);
  const invalid = Buffer.concat([gzipSync(log, { finishFlush: constants.Z_SYNC_FLUSH }), Buffer.alloc(99, 0xff)]);
  const wrongSum = gzipSync(log);
  wrongSum[wrongSum.length - 6]! ^= 1;
  for (const bytes of [invalid, wrongSum]) {
    expect(await read(bytes)).toMatchObject({ files: { a: log }, problems: ['corrupt a'] });
  }
});

describe('a long gzip stream keeps every byte before invalid data', () => {
  const noise = (size: number) => createHash('shake256', { outputLength: size }).update('seed').digest();
  const log = Buffer.from(
    noise(2 ** 21)
      .toString('hex')
      .replace(/.{24}/g, 'E0312 pod="web-$&" is not ready\n'),
  );
  const mixed = Buffer.concat([log, noise(2 ** 19), Buffer.alloc(2 ** 23), log.subarray(0, 70_000)]);

  test.each([
    ['a log', log, {}, 2 ** 20],
    ['a log that arrives in small pieces', log, { level: 1 }, 4099],
    ['a log in large blocks', log, { memLevel: 9 }, 2 ** 16],
    ['data that does not compress', noise(3 * 2 ** 20), {}, 2 ** 20],
    ['a log, then data that does not compress, then zeros', mixed, {}, 2 ** 20],
  ])('%s', async (_, content, options, chunkSize) => {
    const good = gzipSync(content, { ...options, finishFlush: constants.Z_SYNC_FLUSH });
    const result = await read(Buffer.concat([good, Buffer.alloc(99, 0xff)]), chunkSize);
    expect(result).toMatchObject({ sizes: { a: content.length }, problems: ['corrupt a'] });
    expect(result.files.a === content.toString()).toBe(true);
  });

  test.each([0.001, 0.3, 0.62, 0.97])('a log with a bad sector at %d of its length', async (share) => {
    const packed = gzipSync(log);
    const at = Math.floor(packed.length * share);
    const before = gunzipSync(packed.subarray(0, at), { finishFlush: constants.Z_SYNC_FLUSH }).toString();
    const result = await read(Buffer.concat([packed.subarray(0, at), noise(2 ** 16), packed.subarray(at)]), 2 ** 20);
    expect(result.problems).toEqual(['corrupt a']);
    expect(result.files.a!.startsWith(before)).toBe(true);
  });
});

test('known containers that are not supported say what to do, whatever their name', async () => {
  const result = await read(tar({ x: Buffer.from('04224d1800', 'hex'), y: 'LZIP\x01\0', 'z.zip': 'BZh9 text' }));
  expect(result.skipped).toEqual({ 'a/x': expect.stringMatching(/LZ4.*unpack/), 'a/y': expect.stringMatching(/lzip/) });
  expect(result.files).toEqual({ 'a/z.zip': 'BZh9 text' });
});
