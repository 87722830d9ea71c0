import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { paxEntry, tar, TAR_END, tarEntry, tgz } from '../../support/archives.ts';
import { collect, fixture, logText, stream, unxz } from './collect.ts';

const read = (bytes: Buffer) => collect(stream('a', bytes));
const deep = `a/t/${'long-name-'.repeat(12)}/é.log`;

test.each(['gnu', 'pax'])('%s format: long names, long link targets and sparse files', async (format) => {
  const result = await read(fixture(`${format}.tgz`));
  const { 'a/t/sparse': sparse, ...files } = result.files;
  expect(files).toEqual({ [deep]: 'deep\n', 'a/t/z.log': 'plain\n' });
  expect([sparse!.replaceAll('\0', ''), sparse!.length < 2 ** 16]).toEqual(['data'.repeat(8), true]);
  expect(result.links).toEqual({ 'a/t/link': deep });
  expect(result.skipped).toEqual({});
  expect(result.notices).toEqual([]);
});

test('ustar prefixes and v7 headers', async () => {
  expect((await read(fixture('ustar.tgz'))).files).toEqual({ [deep]: 'deep\n', 'a/t/z.log': 'plain\n' });
  expect((await read(fixture('v7.tgz'))).files).toEqual({ 'a/t/z.log': 'plain\n' });
});

test('a checksum of signed bytes, as old programs write it, is right too', async () => {
  const entry = tarEntry('é.log', 'text');
  const signed = parseInt(entry.toString('latin1', 148, 154), 8) - 2 * 256;
  const withSum = (sum: number) => {
    entry.write(sum.toString(8).padStart(6, '0'), 148);
    return read(Buffer.concat([tarEntry('x', 'x'), entry, TAR_END]));
  };
  expect(await withSum(signed)).toMatchObject({ files: { 'a/x': 'x', 'a/é.log': 'text' }, notices: [] });
  expect((await withSum(signed + 256)).problems).not.toEqual([]);
});

test('a pax size wins over the header, and holds for one entry', async () => {
  const body = tarEntry('', 'hello').subarray(512);
  const result = await read(Buffer.concat([paxEntry({ size: '5' }), tarEntry('x'), body, tar({ y: 'y' })]));
  expect(result.files).toEqual({ 'a/x': 'hello', 'a/y': 'y' });
});

test('a file whose long name is cut just after a slash is no folder', async () => {
  const name = `${'d'.repeat(99)}/x.log`;
  for (const long of [paxEntry({ path: name }), tarEntry('././@LongLink', name, { type: 'L' })]) {
    const result = await read(Buffer.concat([long, tarEntry(name.slice(0, 100), 'text'), TAR_END]));
    expect(result).toMatchObject({ files: { [`a/${name}`]: 'text' }, notices: [] });
  }
});

test('names cannot leave the archive, and are printable and unique', async () => {
  const names = ['../../etc/x', '/etc/y', 'C:\\logs\\z', 'p/../q', 'e\x1b[2J\n', 'd.log', './d.log', 'd (2).log', '..'];
  const result = await read(tar(names.map((name) => [name, 'x'])));
  expect(Object.keys(result.files).map((path) => path.slice(2))).toEqual([
    'etc/x',
    'etc/y',
    'logs/z',
    'q',
    'e_[2J_',
    'd.log',
    'd (2).log',
    'd (2) (2).log',
    'unnamed',
  ]);
});

test('litter and folders are dropped, and devices are listed', async () => {
  const litter = tar({ '__MACOSX/x': '', 'd/._x': '', 'd/.DS_Store': '', 'd/.x': 'kept' });
  const result = await read(
    Buffer.concat([tarEntry('d/', '', { type: '5' }), tarEntry('p', '', { type: '6' }), litter]),
  );
  expect(result.files).toEqual({ 'a/d/.x': 'kept' });
  expect(Object.keys(result.skipped)).toEqual(['a/p']);
});

test('links resolve within the archive or are skipped', async () => {
  const result = await read(
    tar({
      early: { symlink: 'alias/0.log' },
      alias: { symlink: 'node/var/log/pods' },
      'node/var/log/pods/0.log': 'x',
      'node/var/log/containers/c.log': { symlink: '/var/log/pods/0.log' },
      hard: { hardlink: './node/var/log/pods/0.log' },
      up: { symlink: '../x' },
      absolute: { symlink: '/etc/hostname' },
      hardOut: { hardlink: '../x' },
      loop: { symlink: 'loop' },
      dangling: { symlink: 'node/gone.log' },
    }),
  );
  const log = 'a/node/var/log/pods/0.log';
  expect(result.files).toEqual({ [log]: 'x' });
  expect(result.links).toEqual({
    'a/early': log,
    'a/node/var/log/containers/c.log': log,
    'a/hard': log,
  });
  const outside = expect.stringContaining('outside');
  const loop = expect.stringContaining('loop');
  expect(result.skipped).toEqual({
    'a/up': outside,
    'a/absolute': outside,
    'a/hardOut': outside,
    'a/loop': loop,
    'a/alias': expect.stringContaining('a link to a folder'),
    'a/dangling': 'a link whose target is not in the bundle',
  });
});

test('concatenated tars are read, and junk after a whole tar is no loss', async () => {
  const junk = Buffer.from(logText(100));
  const two = Buffer.concat([tar({ x: 'x' }), tar({ y: 'y' })]);
  for (const bytes of [Buffer.concat([two, junk]), Buffer.concat([gzipSync(two), junk])]) {
    expect(await read(bytes)).toMatchObject({ files: { 'a/x': 'x', 'a/y': 'y' }, notices: [] });
  }
});

test.each([
  ['first', 0, ['a/y', 'a/z']],
  ['middle', 1024, ['a/x', 'a/z']],
  ['last', 2048, ['a/x', 'a/y']],
])('a damaged %s header loses only its entry', async (_, offset, left) => {
  const bytes = tar({ x: 'x', y: 'y', z: 'z' });
  bytes[offset + 5] = 0x55;
  const result = await read(bytes);
  expect(Object.keys(result.files)).toEqual(left);
  expect(result.problems).toEqual(['corrupt a']);
});

test('a cut anywhere before the end marker keeps every byte and gives one notice', async () => {
  const log = logText(30);
  const bytes = tar({ x: log, ['y'.repeat(120)]: 'y' });
  for (let size = 300; size <= bytes.length - TAR_END.length; size += size % 512 > 490 || size % 512 < 2 ? 1 : 10) {
    const result = await read(bytes.subarray(0, size));
    expect(result.files['a/x'] ?? '').toBe(log.slice(0, Math.max(0, size - 512)));
    expect(result.problems).toEqual(['truncated a']);
  }
});

test('a cut is blamed on the archive that has it', async () => {
  const inner = tgz({ x: logText(2000) });
  const outerCut = await read(tar({ 'i.tgz': inner }).subarray(0, 9000));
  expect(outerCut.problems).toEqual(['truncated a']);
  expect(outerCut.notices[0]?.text).toContain('Reading stopped in a/i.tgz/x.');
  const innerCut = await read(tar({ 'i.tgz': inner.subarray(0, 9000), after: 'kept' }));
  expect(innerCut.problems).toEqual(['truncated a/i.tgz']);
  expect(innerCut.files['a/after']).toBe('kept');
});

test.each(['gnu', '0.0', '0.1', '1.0'])(
  'sparse format %s: a log loses its holes, and an archive keeps them',
  async (format) => {
    const result = await read((await unxz('sparse.tar.xz'))[`sparse-${format}.tar`]!);
    const { 'a/holes.log': log, ...inner } = result.files;
    expect(log!.replaceAll('\0', '')).toBe(Array.from({ length: 30 }, (_, at) => `stretch ${at + 1}\n`).join(''));
    expect(log!.length).toBeLessThan(2 ** 17);
    expect(inner).toEqual({ 'a/inner.tar/z.log': `${'\0'.repeat(20_000)}end\n`, 'a/inner.tar/a.log': logText(40) });
    expect(result.notices).toEqual([]);
  },
);
