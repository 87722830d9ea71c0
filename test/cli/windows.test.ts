// What the command line does on Windows alone, as far as any system can check it. test/windows/ runs it there.
import { join, relative } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { upToCtrlZ } from '../../cli/keyboard.ts';
import { expandWildcards } from '../../cli/wildcards.ts';
import { writeFolder } from '../support/archives.ts';
import { scratch } from '../engine/unpack/collect.ts';

test.each([
  ['*.log', ['!x.log', '.h.log', 'B.LOG', 'a[1].log']],
  ['?.log', ['B.LOG']],
  ['a[1].*', ['a[1].log']],
  ['!*', ['!x.log']],
  ['n*', ['node (1)', 'node (2)']],
  ['node (?)/{k}*', ['node (1)/{k}.txt']],
  ['**/*.txt', ['node (1)/{k}.txt']],
  ['*.gz', ['*.gz']],
  ['is*.txt', ['is*.txt']],
  ['node (1)"', ['node (1)']],
])('%s stands for %j', async (pattern, wanted) => {
  const names = [
    '!x.log',
    '.h.log',
    'B.LOG',
    'a[1].log',
    'node (1)/{k}.txt',
    'node (2)/deep/k.txt',
    'is*.txt',
    'is2.txt',
  ];
  const folder = writeFolder(join(scratch(), 'logs [1] (2)'), Object.fromEntries(names.map((name) => [name, 'x'])));
  expect((await expandWildcards(join(folder, pattern))).map((path) => relative(folder, path))).toEqual(wanted);
});

test('Ctrl-Z ends what is typed, though the console stays open', async () => {
  const keys = new PassThrough();
  keys.write('one\r\n');
  keys.write('two\x1a\r\n');
  expect(await text(upToCtrlZ(keys))).toBe('one\r\ntwo');
});
