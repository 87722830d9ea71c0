import { expect, test } from 'vitest';
import { commandLine } from '../support/cli.ts';
import { HOST_FILES } from '../support/host-files.ts';
import { writeTree } from '../support/library.ts';

async function withBundle() {
  const cli = commandLine();
  const { bundle } = await cli.json('analyze', writeTree(HOST_FILES, 'b'), '--fail-on', 'never');
  return { ...cli, id: bundle.id as string };
}

test('search counts with bars or as JSON, and says what it left out', async () => {
  const { ok, json, run, id } = await withBundle();
  expect((await ok('search', 'Linux version', '--count-by', 'hour', '--path', '!syslog')).split('\n')).toEqual([
    'LINES                            HOUR (UTC)',
    '    2  ████████████████████████  2026-03-04 08:00',
    '    2  ████████████████████████  2026-03-04 09:00',
    '    1  ████████████              (no time)',
    '    5                            (all matching lines)',
    '',
  ]);
  const victims = ['search', '-E', 'Killed process \\d+ \\((?<name>\\w+)', '--group', 'name', '--top', '1'];
  expect(await json(...victims)).toEqual({
    bundle: id,
    by: 'group',
    total: 12,
    rows: [{ value: 'java', count: 8, matches: 8 }],
    none: 0,
    leftOut: { values: 1, isAtLeast: false, count: 4, most: 4 },
  });
  expect((await run(victims)).stderr).toContain('Left out: 1 more value with 4 lines');
  for (const flags of [
    ['--group', '1'],
    ['--count-by', 'file', '-c'],
    ['--top', '3'],
  ])
    expect(await run(['search', 'x', ...flags])).toMatchObject({ code: 2, stdout: '' });
});

test('hosts lists the hosts and prints a page, with what was not collected', async () => {
  const { ok, json, run, id } = await withBundle();
  expect(await ok('hosts', id)).toMatch(
    /worker-1 +Ready, MemoryPressure +2 +4 +3 +95% +88%\nworker-2 +Ready( +\?){5}\n/,
  );
  expect(await ok('hosts', id, 'worker-1')).toMatch(
    /OOM kills: 3\n.*\n +java +2 +cgroup +shop\/web-0 .*journal\.log:\d+\n/,
  );
  const empty = await ok('hosts', id, 'er-2');
  expect(empty.match(/Not collected/g)).toHaveLength(5);
  expect(empty).not.toContain('None');
  expect((await json('hosts', id, 'worker-1')).host.units.rows[0].automatic.lines).toHaveLength(3);
  expect(await run(['hosts', id, 'db'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('It has worker-1, worker-2'),
  });
});
