import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tar, tgz, writeFolder, zip } from '../../support/archives.ts';
import { at, collect, logText, scratch, sha256, stream } from './collect.ts';

const log = logText(300);
const whole = tgz({ 'vc/x.log': log });

function piecesNumbered(order: number[]) {
  const size = Math.ceil(whole.length / 3);
  return Object.fromEntries(order.map((n) => [`vc.tgz.FRAG-0000${n}`, whole.subarray(n * size, (n + 1) * size)]));
}

type Pieces = ReturnType<typeof piecesNumbered>;

function asInputs(pieces: Pieces) {
  const folder = writeFolder(scratch(), pieces);
  return Object.keys(pieces).map((name) => at(join(folder, name)));
}

describe.each([
  ['a folder', 'a/', (pieces: Pieces) => at(writeFolder(join(scratch(), 'a'), pieces))],
  ['a tar', 'a/', (pieces: Pieces) => stream('a', tar(pieces))],
  ['a zip', 'a/', (pieces: Pieces) => stream('a', zip(pieces))],
  ['separate inputs', '', asInputs],
])('pieces in %s', (_, root, pack) => {
  test('are joined in any order', async () => {
    const result = await collect(pack(piecesNumbered([2, 0, 1])));
    expect(result.files).toEqual({ [`${root}vc.tgz/vc/x.log`]: log });
    expect(result.notices).toEqual([]);
  });

  test.each([
    [[0, 2], 'FRAG-00001 is missing', true],
    [[1, 2], 'FRAG-00000 is missing', false],
    [[0, 1], 'truncated', true],
  ])('give a notice when only %j are there', async (order, words, hasStart) => {
    const result = await collect(pack(piecesNumbered(order)));
    expect(result.notices).toEqual([
      { code: 'truncated', file: `${root}vc.tgz`, text: expect.stringContaining(words) },
    ]);
    expect(result.files[`${root}vc.tgz/vc/x.log`]?.startsWith(log.slice(0, 1000)) ?? false).toBe(hasStart);
  });
});

test('each piece given as an input has its own hash', async () => {
  const pieces = piecesNumbered([2, 0]);
  const hashes = Object.fromEntries(Object.entries(pieces).map(([name, bytes]) => [name, sha256(bytes)]));
  expect((await collect(asInputs(pieces))).inputs).toEqual(hashes);
});
