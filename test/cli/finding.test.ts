import { expect, it } from 'vitest';
import { commandLine } from '../support/cli.ts';
import { writeTree } from '../support/library.ts';

it('writes, edits and removes a finding, which leads the list and counts for --fail-on', async () => {
  const { ok, run, json } = commandLine();
  const { id } = (await json('analyze', writeTree({ 'app.log': 'idle timeout is now 30s\n' }))).bundle;
  const exitCode = async () => (await run(['show', id, '--fail-on', 'error'])).code;
  const add = ['finding', 'add', id, '--title', 'The proxy hangs up', '--cause', 'It is hasty.', '--line', 'app.log:1'];
  expect(await run([...add, '--command', 'reboot'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('must follow its own --step'),
  });

  const [own] = /[0-9a-f]{12}/.exec(
    await ok(...add, '--step', 'Ask.', '--step', 'Reload.', '--command', 'nginx -s reload'),
  )!;
  expect((await json('history', id)).ownFindings[0].steps).toEqual([
    { text: 'Ask.' },
    { text: 'Reload.', command: 'nginx -s reload' },
  ]);
  expect(await ok('list')).toContain('[your finding] The proxy hangs up');
  expect(await exitCode()).toBe(1);

  await ok('finding', 'edit', id, own, '--state', 'resolved', '--no-steps');
  const shown = await run(['show', id, '--fail-on', 'error']);
  expect(shown).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/CONCLUSION\n {2}The proxy hangs up.*No steps/s),
  });
  await ok('finding', 'headline', id, '--clear');
  expect(await ok('history', id)).toMatch(/The proxy hangs up\n +written by you\n?$/);
  expect(await ok('finding', 'remove', id, own)).toBe('Removed "The proxy hangs up".\n');
});
