import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { commandLine } from '../support/cli.ts';
import { pullFailure, RULE, writeTree } from '../support/library.ts';

const FAILURE = pullFailure('harbor.example.net');

async function analyzed({ json }: ReturnType<typeof commandLine>, text: string, caseId: string): Promise<string> {
  return (await json('analyze', writeTree({ 'kubelet.log': text }), '--case', caseId, '--fail-on', 'never')).bundle.id;
}

it('goes from a bundle to a case, notes, a report, a second bundle and a comparison', async () => {
  const cli = commandLine();
  const { ok, json, run } = cli;
  const first = await analyzed(cli, FAILURE, '48211');
  await ok('case', 'set', '48211', '--customer', 'Example Freight', '--resolution', 'Trusted the CA');
  await ok('note', 'add', first, 'Began on Tuesday', '--finding', RULE);
  await ok('note', 'edit', first, '1', 'Began on Monday');
  await ok('pin', 'add', first, 'kubelet.log:1', '--comment', 'First refusal');
  await ok('verdict', 'confirm', first, RULE);
  const report = await ok('report', first, '--format', 'markdown');
  for (const text of ['Example Freight', 'Began on Monday', 'First refusal']) expect(report).toContain(text);

  const second = await analyzed(cli, '2026-04-13T08:00:00Z ERROR the disk is on fire\n', '48211');
  expect(await ok('diff', first, second)).toMatch(/Gone\n {2}error: .*harbor[^]*New error patterns\n {2}1x .*on fire/);
  expect((await run(['add', second, '-'], { input: FAILURE })).stdout).toContain('2 files, 2 findings');
  expect((await json('diff', first, second)).findings).toMatchObject({ gone: [], still: [{ rule: RULE }] });

  const later = await analyzed(cli, FAILURE + FAILURE, '50000');
  expect(await ok('history', later)).toContain(
    'seen before in case 48211 (Example Freight), confirmed there; case resolution: Trusted the CA',
  );
  expect((await json('find', 'monday')).hits).toMatchObject([{ kind: 'note', bundle: first }]);
  expect((await json('list', '--status', 'resolved', '--to', '2026-04-12')).bundles).toMatchObject([{ id: first }]);

  await ok('reanalyze', first);
  expect(await ok('history', first)).toMatch(/confirmed\n.*Began on Monday[^]*First refusal/);
  await ok('note', 'remove', first, '1');
  await ok('pin', 'remove', first, 'kubelet.log:1');
  await ok('verdict', 'clear', first, RULE);
  expect(await json('history', first)).toMatchObject({ notes: [], pins: [], verdicts: [] });
});

it('exports with a warning, imports elsewhere, and deletes only when told twice', async () => {
  const [home, away] = [commandLine(), commandLine()];
  const id = await analyzed(home, FAILURE, 'SR/7');
  expect(await home.run(['export', 'SR/7'])).toMatchObject({ code: 0, stderr: expect.stringContaining('raw bundle') });
  expect(await home.run(['export', 'SR/7'])).toMatchObject({ code: 2, stderr: expect.stringContaining('exists') });
  const file = join(home.home, 'SR-7.bscase');
  expect((await away.run(['analyze', file])).stderr).toContain('use "bundlescope import"');
  expect((await home.run(['add', id, file])).stderr).toContain('use "bundlescope import"');
  await away.ok('import', file);
  expect((await away.json('case', 'list')).cases).toMatchObject([{ id: 'SR/7', bundles: [id] }]);

  expect(await away.run(['delete', id], { input: 'y\n' })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--yes'),
  });
  expect(await away.ok('delete', id, '--yes')).toMatch(/Deleted 1 bundle and freed/);
  expect((await away.json('case', 'show', 'SR/7')).bundles).toEqual([]);
});

it('says how to mend a damaged library, and mends it', async () => {
  const cli = commandLine();
  const id = await analyzed(cli, FAILURE, '1');
  writeFileSync(join(cli.library, 'library.db'), 'not a database '.repeat(100));
  expect(await cli.run(['list'])).toMatchObject({ code: 2, stderr: expect.stringContaining('"bundlescope rebuild"') });
  expect((await cli.run(['analyze', '-', '--no-save'], { input: FAILURE })).code).toBe(1);
  expect(await cli.ok('rebuild')).toContain('Rebuilt the library with 1 bundle.');
  expect(await cli.ok('show', id)).toContain('harbor.example.net');
});

it('does not fail on a finding that was dismissed', async () => {
  const { ok, run, json } = commandLine();
  const input = writeTree({ 'kubelet.log': FAILURE });
  const { id } = (await json('analyze', input, '--fail-on', 'never')).bundle;
  const commands = [
    ['show', id, '--fail-on', 'error'],
    ['analyze', input],
    ['analyze', input, '--no-save'],
  ];
  expect((await run(commands[0]!)).code).toBe(1);
  await ok('verdict', 'dismiss', id, RULE, '--reason', 'a test registry');
  expect((await Promise.all(commands.map((args) => run(args)))).map(({ code }) => code)).toEqual([0, 0, 1]);
});
