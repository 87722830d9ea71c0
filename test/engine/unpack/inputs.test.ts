import { execFileSync } from 'node:child_process';
import { linkSync, rmSync, symlinkSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../../engine/model/errors.ts';
import { DEFAULT_LIMITS } from '../../../engine/model/index.ts';
import { unpack } from '../../../engine/unpack/unpack.ts';
import { tar, tgz, writeFolder, zip } from '../../support/archives.ts';
import { at, collect, logText, scratch, stream } from './collect.ts';

const folderOf = (files: Parameters<typeof writeFolder>[1]) => writeFolder(join(scratch(), 'a'), files);

test('a missing input is refused before any other is read', async () => {
  let wasRead = false;
  function* bytes() {
    wasRead = true;
    yield Buffer.from('x');
  }
  const missing = join(scratch(), 'gone.tgz');
  const reading = collect([{ type: 'stream', name: 's', bytes: bytes() }, at(missing)]);
  await expect(reading).rejects.toStrictEqual(new UserError(`Cannot read ${missing}: it does not exist.`));
  expect(wasRead).toBe(false);
});

test('inputs of one name stay apart, and a given name is used', async () => {
  const path = join(folderOf({ 'x.log': 'x' }), 'x.log');
  const result = await collect([at(path), at(path), { type: 'path', path, name: 'upload.log' }]);
  expect(Object.keys(result.files)).toEqual(['x.log', 'x (2).log', 'upload.log']);
});

test('the hash of a folder depends on names and content alone', async () => {
  const hashOf = async (folder: string, limits = {}) =>
    Object.values((await collect(at(folder), { limits })).inputs)[0];
  const hash = await hashOf(folderOf({ x: '11', y: '2' }));
  expect(await hashOf(writeFolder(scratch(), { y: '2', x: '11', '.DS_Store': '' }))).toBe(hash);
  expect(await hashOf(folderOf({ x: '11', y: '2' }), { expandedBytes: 1 })).toBe(hash);
  expect(await hashOf(folderOf({ x: '11', y: '3' }))).not.toBe(hash);
  expect(await hashOf(folderOf({ x: '11', z: '2' }))).not.toBe(hash);
});

test('a file that cannot be read is a notice, and the rest is read', async () => {
  const folder = folderOf({ first: '1', gone: '2', last: '3' });
  const result = await collect(at(folder), { onProgress: () => rmSync(join(folder, 'gone'), { force: true }) });
  expect(Object.keys(result.files)).toEqual(['a/first', 'a/last']);
  expect(result.notices).toEqual([
    { code: 'unreadable', file: 'a/gone', text: 'a/gone could not be read: it does not exist.' },
  ]);
});

test('progress counts the bytes on disk once', async () => {
  const files = { 'a.tgz': tgz({ x: logText(99) }), 'b.zip': zip({ x: 'x' }), 'c.FRAG-00000': Buffer.from('c') };
  const total = Buffer.concat(Object.values(files)).length;
  const calls: unknown[] = [];
  await collect(at(folderOf(files)), { onProgress: (...call) => calls.push(call) });
  expect(calls).toEqual([files['a.tgz'].length, total - 1, total].map((done) => [done, total]));
  await collect(stream('s', Buffer.from('abc')), { onProgress: (...call) => calls.push(call) });
  expect(calls.at(-1)).toEqual([3, null]);
});

describe.skipIf(process.platform === 'win32')('links and pipes (POSIX only)', () => {
  test('links in a folder are never followed', async () => {
    const outside = writeFolder(scratch(), { private: 'outside' });
    const folder = folderOf({ 'd/x': 'x' });
    const links = { relative: 'd/x', absolute: join(folder, 'd/x'), 'd/up': '..', out: outside, climb: '../b' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
    linkSync(join(folder, 'd/x'), join(folder, 'hard'));
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    const result = await collect(at(folder));
    expect(result.files).toEqual({ 'a/d/x': 'x' });
    expect(result.links).toEqual({ 'a/relative': 'a/d/x', 'a/absolute': 'a/d/x', 'a/hard': 'a/d/x' });
    expect(Object.keys(result.skipped).sort()).toEqual(['a/climb', 'a/d/up', 'a/out', 'a/pipe']);
  });

  test('an input that is a link is followed, and one that is a pipe is read', async () => {
    const [link, pipe] = [join(scratch(), 'link'), join(scratch(), 'pipe')];
    symlinkSync(folderOf({ x: 'x' }), link);
    execFileSync('mkfifo', [pipe]);
    const [result] = await Promise.all([collect([at(link), at(pipe)]), writeFile(pipe, zip({ y: 'y' }))]);
    expect(result.files).toEqual({ 'link/x': 'x', 'pipe/y': 'y' });
  });
});

test.each([
  ['a zip', zip({ x: 'x' })],
  ['a piece', tar({ 'x.FRAG-00000': 'x' })],
])('a failure to spool %s is an error, not a notice', async (_, inner) => {
  const spoolDir = join(folderOf({ file: '' }), 'file', 'spool');
  await expect(collect(stream('a', tgz({ inner })), { spoolDir })).rejects.toThrow(/ENOTDIR|ENOENT|EEXIST/);
});

test.each([
  ['text', Buffer.from(logText(999))],
  ['a tgz', tgz({ x: logText(999) })],
  ['a zip', zip({ x: logText(999) })],
])('a cancel ends the wait for more of %s, as an error', async (_, start) => {
  const controller = new AbortController();
  async function* bytes() {
    yield start.subarray(0, 5000);
    await setTimeout(20);
    controller.abort(new Error('cancelled'));
    await new Promise(() => {});
  }
  const reading = collect({ type: 'stream', name: 's', bytes: bytes() }, { signal: controller.signal });
  await expect(reading).rejects.toThrow('cancelled');
});

test('input is not read far ahead of a consumer that waits, and is closed when it leaves', async () => {
  const packed = gzipSync(logText(2000).repeat(1000), { level: 1 });
  let taken = 0;
  let isClosed = false;
  function* bytes() {
    try {
      for (; taken < packed.length; taken += 65536) yield packed.subarray(taken, taken + 65536);
    } finally {
      isClosed = true;
    }
  }
  const options = { limits: DEFAULT_LIMITS, spoolDir: scratch() };
  for await (const entry of unpack([{ type: 'stream', name: 's', bytes: bytes() }], options)) {
    expect(entry.type).toBe('file');
    await setTimeout(1000);
    break;
  }
  await setTimeout(0);
  expect(taken).toBeLessThan(packed.length / 4);
  expect(isClosed).toBe(true);
});
