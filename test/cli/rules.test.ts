import { join } from 'node:path';
import { expect, it } from 'vitest';
import { commandLine } from '../support/cli.ts';
import { LEDGER_LINE, ledgerRule, packFolder } from '../support/packs.ts';
import { writeTree } from '../support/library.ts';

const ID = 'team:ledger/stale-stamp';

it('installs a pack once it is agreed to, names it in every report, and removes it', async () => {
  const { run, ok, json, home } = commandLine();
  const logs = writeTree({ 'ledger.log': LEDGER_LINE });
  const { bundle } = await json('analyze', logs, '--fail-on', 'never');
  expect(await run(['rules', 'install', packFolder()])).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/SHA-256 [\da-f]{64}[^]*team:ledger\/stale-stamp[^]*Look\./),
    stderr: expect.stringContaining('nothing was installed: add --yes'),
  });
  expect(await ok('rules', 'install', packFolder(), '--yes', '--reanalyze')).toContain('Shard eu-7 has a stale stamp');
  for (const format of ['text', 'markdown', 'html', 'summary'])
    expect(await ok('report', bundle.id, '--format', format)).toContain('From the pack team');
  const unsaved = await json('analyze', logs, '--no-save', '--fail-on', 'never');
  expect(unsaved.findings).toMatchObject([{ rule: ID, pack: 'team' }]);
  expect(await ok('rules', 'explain', ID, bundle.id)).toMatch(/The rule fires[^]*yes {2}A message contains/);
  expect(await ok('rules', 'show', ID, '--yaml')).toBe(ledgerRule());
  expect(await ok('rules', 'export', 'team', '--output', join(home, 't.tgz'))).toMatch(/^[\da-f]{64} {2}/);
  await ok('rules', 'disable', ID);
  expect(await json('rules', 'list', ID)).toMatchObject({
    rules: [{ id: ID, enabled: false }],
    packs: [{ name: 'team' }],
  });
  expect((await run(['rules', 'remove', 'team', '--yes'])).stderr).toContain('reanalyze --out-of-date');
  expect((await json('rules', 'list')).packs).toEqual([]);
}, 120_000);

it("runs a pack's examples, and tells each fault by file and line", async () => {
  const { run } = commandLine();
  const test = (text: string) => run(['rules', 'test', packFolder({ 'r.yaml': text })]);
  expect(await test(ledgerRule())).toMatchObject({ code: 0, stdout: '1 rule, 2 examples: all passed.\n' });
  expect(await test(ledgerRule({ examples: { matches: [{ text: 'fine' }], ignores: ['fine'] } }))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^r.yaml:\d+: examples.matches.0: the rule found nothing\n/),
  });
  expect(await test(ledgerRule({ severity: 'bad' }))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^r.yaml:4: /),
  });
  expect(await run(['rules', 'test', 'nowhere'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('does not exist'),
  });
}, 120_000);
