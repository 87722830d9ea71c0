import { expect, it } from 'vitest';
import { commandLine } from '../support/cli.ts';
import { writeTree } from '../support/library.ts';

const FILES = { 'kubelet.log': 'Jun  3 12:00:00 wk-1 kubelet[7]: up\n' };

it('sets a zone and a year, changes them, and goes back to automatic', async () => {
  const { ok, json } = commandLine();
  const path = writeTree(FILES);
  const set = { zone: 'America/Denver', year: 2022, collectedAt: '2022-06-03T18:00:00.000Z' };
  const flags = ['--zone', 'America/Denver', '--year', '2022'];
  expect((await json('analyze', path, '--no-save', ...flags)).bundle).toMatchObject(set);
  const { bundle } = await json('analyze', path, ...flags);
  expect(bundle).toMatchObject(set);

  await ok('reanalyze', bundle.id, '--zone', '-03:00');
  expect((await json('analyze', path)).bundle).toMatchObject({ year: 2022, collectedAt: '2022-06-03T15:00:00.000Z' });
  expect((await json('analyze', path, '--zone', 'auto')).bundle.collectedAt).toBe('2022-06-03T12:00:00.000Z');
  await ok('reanalyze', bundle.id, '--year', 'auto');
  expect((await json('show', bundle.id)).bundle.collectedAt).toBeNull();
});

it('gives the setting to a stored copy that has late files', async () => {
  const { ok, json } = commandLine();
  const path = writeTree(FILES);
  const { id } = (await json('analyze', path)).bundle;
  await ok('add', id, writeTree({ 'notes.txt': 'late\n' }, 'late'));
  await ok('analyze', path, '--year', '2022');
  expect((await json('show', id)).bundle).toMatchObject({ files: 2, year: 2022 });
});

it.each([
  [['analyze', '-', '--zone', 'Mars/Olympus'], '"Mars/Olympus" is not a time zone'],
  [['reanalyze', 'abc', '--year', '22'], '"22" is not a year'],
  [['reanalyze', '--out-of-date', '--zone', 'UTC'], 'cannot be used with --out-of-date'],
])('refuses %j', async (args, message) => {
  expect(await commandLine().run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
