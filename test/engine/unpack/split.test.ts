import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../engine/model/index.ts';
import { hashInputs, listInputs } from '../../../engine/unpack/identify.ts';
import { tar, writeFolder, zip } from '../../support/archives.ts';
import { at, collect, logText, scratch, stream, unxz } from './collect.ts';

type Pieces = Record<string, Buffer>;
let all: Pieces;
beforeAll(async () => void (all = await unxz('split.tar.xz')));

const logs = (root: string, names = 'abc') =>
  Object.fromEntries(names.split('').map((name) => [`${root}/${name}.log`, logText(2, name).repeat(1000)]));
const only = (names: string[]): Pieces => Object.fromEntries(names.map((name) => [name, all[name]!]));
const eachInItsOwnFolder = (pieces: Pieces) =>
  Object.entries(pieces).map(([name, bytes]) => at(join(writeFolder(scratch(), { [name]: bytes }), name)));

describe.each([
  ['x.zip', ['x.z01', 'x.z02', 'x.zip']],
  ['wide.zip', ['wide.z01', 'wide.z02', 'wide.zip']],
  ['y.zip', ['y.zip.001', 'y.zip.002', 'y.zip.003']],
  ['y.7z', ['y.7z.001', 'y.7z.002', 'y.7z.003']],
])('%s in pieces', (whole, names) => {
  describe.each([
    ['in a folder', 'a/', (pieces: Pieces) => at(writeFolder(join(scratch(), 'a'), pieces))],
    ['in a tar', 'a/', (pieces: Pieces) => stream('a', tar(pieces))],
    ['in a zip', 'a/', (pieces: Pieces) => stream('a', zip(pieces))],
    ['given together', '', eachInItsOwnFolder],
  ])('%s', (_, root, pack) => {
    test('is joined in any order', async () => {
      const result = await collect(pack(only(names.toReversed())));
      expect([result.files, result.notices]).toEqual([logs(root + whole), []]);
    });

    test.each([0, 1, 2])('names piece %d when it is missing, and reads the files that are whole', async (index) => {
      const result = await collect(pack(only(names.toSpliced(index, 1))));
      expect(result.notices).toContainEqual({
        code: 'truncated',
        file: root + whole,
        text: expect.stringMatching(new RegExp(`piece,? ${root}${names[index]},? is missing`)),
      });
      const kept = logs(root + whole, index ? 'a' : 'c');
      // A 7z has no names without its first and last bytes.
      const unnamed = { [`${root}y.7z/(after gap 1)`]: expect.stringContaining(logText(2, 'b').repeat(1000)) };
      expect(result.files).toMatchObject(whole === 'y.7z' ? [{}, kept, unnamed][index]! : kept);
    });
  });

  test.each(names)('is read whole from %s alone, with the rest beside it', async (name) => {
    const input = at(join(writeFolder(scratch(), all), name));
    const result = await collect(input);
    expect([result.files, result.notices, Object.keys(result.inputs)]).toEqual([logs(whole), [], names]);
    const options = { limits: DEFAULT_LIMITS };
    const hashes = await hashInputs(await listInputs([input], options), options);
    expect(Object.fromEntries(hashes.map((it) => [it.name, it.sha256]))).toEqual(result.inputs);
  });
});

test('numbered logs, and a whole zip beside pieces of that name, are files of their own', async () => {
  const files = {
    'k.log.001': '1',
    'k.log.002': '2',
    'y.zip': zip({ z: 'z' }),
    ...only(['y.zip.001', 'y.zip.002', 'y.zip.003']),
  };
  const result = await collect(stream('a', tar(files)));
  expect(result.files).toEqual({ 'a/k.log.001': '1', 'a/k.log.002': '2', 'a/y.zip/z': 'z', ...logs('a/y (2).zip') });
});
