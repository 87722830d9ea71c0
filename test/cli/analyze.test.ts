import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { parseSince } from '../../engine/explore/typed-time/since.ts';
import { commandLine } from '../support/cli.ts';
import { filesBelow, pullFailure, RULE, writeTree } from '../support/library.ts';

const FAILURE = pullFailure('harbor.example.net');
const CUT = gzipSync(Array.from({ length: 3000 }, (_, n) => `INFO line ${n}\n`).join('')).subarray(0, 3000);
const MANY_FAILURES = Array.from({ length: 150 }, (_, n) => pullFailure(`r${n}.example.net`)).join('');

it.each([
  [0, { 'a.log': 'INFO fine\n' }, []],
  [1, { 'a.log': FAILURE }, []],
  [0, { 'a.log': FAILURE }, ['--fail-on', 'critical']],
  [1, { 'a.log': FAILURE, 'b.gz': CUT }, ['--fail-on', 'warning']],
  [3, { 'b.gz': CUT }, []],
  [0, { 'a.log': FAILURE, 'b.gz': CUT }, ['--fail-on', 'never']],
])('exits %i, with only the report on stdout (%#)', async (code, files, flags) => {
  const { run, library, tmp } = commandLine();
  const result = await run(['analyze', writeTree(files), '--no-save', '--format', 'json', ...flags]);
  expect(result).toMatchObject({ code, stderr: '' });
  expect(JSON.parse(result.stdout).schemaVersion).toBe(1);
  expect([existsSync(library), filesBelow(tmp)]).toEqual([false, []]);
});

it.each([
  ['out.html', [], /^<!doctype html>/i],
  ['out.JSON', [], /^\{/],
  ['out.html', ['--format', 'json'], /^\{/],
])('writes %s with the flags %j in the format that they ask for', async (name, flags, start) => {
  const folder = writeTree({ 'a.log': FAILURE });
  await commandLine().run(['analyze', join(folder, 'a.log'), '--no-save', '--output', join(folder, name), ...flags]);
  expect(readFileSync(join(folder, name), 'utf8')).toMatch(start);
});

it.each([
  [['analyze', 'absent.tgz'], /absent\.tgz does not exist/],
  [['analyze', '-'], /stdin is empty/],
  [['analyze'], /missing required argument/],
  [['analyse', 'x'], /unknown command 'analyse'/],
  [['analyze', '-', '--format', 'pdf'], /'pdf' is invalid/],
  [['analyze', '-', '--since', 'lunch'], /--since accepts a time/],
  [['analyze', '-', '--limit', 'depth=3'], /"depth" is not a limit/],
  [['analyze', '-', '--output', 'no/such/report.html'], /its folder does not exist/],
  [['show', 'abc'], /no bundle whose id starts with "abc"/],
])('refuses %j in one line, and creates nothing', async (args, message) => {
  const { run, home } = commandLine();
  const { code, stdout, stderr } = await run(args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^bundlescope: [^\n]+\.\n$/);
  expect(stderr).toMatch(message);
  expect(filesBelow(home)).toEqual([]);
});

it('takes stdin and paths as one bundle, and shows the same report later', async () => {
  const { run, json, home } = commandLine();
  const library = ['--library', join(home, 'chosen')];
  const args = ['analyze', '-', writeTree({ 'a.log': 'INFO fine\n' }), '--format', 'json', '--output', 'out.json'];
  expect(await run([...library, ...args, '--case', '5'], { input: FAILURE })).toMatchObject({ code: 1, stdout: '' });
  const report = JSON.parse(readFileSync(join(home, 'out.json'), 'utf8'));
  expect(report).toMatchObject({ bundle: { files: 2 }, findings: [{ rule: RULE }] });
  expect(await json('show', report.bundle.id.slice(0, 3), ...library)).toEqual(report);
  expect((await json('list', ...library)).bundles).toMatchObject([{ id: report.bundle.id, caseId: '5' }]);
  expect((await json('list')).bundles).toEqual([]);
});

it('ranks first what bears on --focus or began at --since', async () => {
  const { json } = commandLine();
  const at = (time: string, registry: string) => pullFailure(registry).replace('08:15:02', time);
  const headline = async (early: string, late: string, ...flags: string[]) => {
    const input = writeTree({ 'a.log': at('02:00:00', early) + at('08:15:00', late) + at('08:15:01', early) });
    return (await json('analyze', input, '--no-save', '--fail-on', 'never', ...flags)).findings[0].subject;
  };
  for (const [early, late] of [
    ['one.example.net', 'two.example.net'],
    ['two.example.net', 'one.example.net'],
  ] as const) {
    expect(await headline(early, late, '--focus', early)).toContain(early);
    expect(await headline(early, late, '--since', '30m')).toContain(late);
  }
});

it('honours --limit', async () => {
  const { run } = commandLine();
  const input = writeTree({ 'a.log': 'INFO fine\n', 'b.log': 'INFO also\n', 'c.log': 'INFO well\n' });
  const { code, stdout } = await run(['analyze', input, '--no-save', '--limit', 'entries=2']);
  expect([code, stdout]).toEqual([3, expect.stringContaining('entries')]);
});

it('writes all of a large report to a pipe, and is quiet when the reader goes away', async () => {
  const { run, start } = commandLine();
  const args = ['analyze', '-', '--no-save', '--format', 'json', '--fail-on', 'never'];
  const { stdout } = await run(args, { input: MANY_FAILURES });
  expect(stdout.length).toBeGreaterThan(2 ** 17);
  expect(JSON.parse(stdout).schemaVersion).toBe(1);

  const { child, result } = start(args, { input: MANY_FAILURES });
  child.stdout.destroy();
  expect(await result).toMatchObject({ code: 0, stderr: '' });
});

it('keeps escape sequences in a bundle away from the terminal', async () => {
  const { run, ok, json } = commandLine();
  await run(['analyze', '-'], { input: 'ERROR \x1b]0;title\x07 odd \x9b2J thing\n' });
  const [{ id }] = (await json('list')).bundles;
  await ok('note', 'add', id, 'odd \x1b[2J note');
  const output = [
    await ok('show', id),
    await ok('history', id),
    await ok('find', 'odd'),
    await ok('find', 'odd', '--format', 'json'),
  ];
  for (const control of '\x1b\x07\x9b') expect(output.join('')).not.toContain(control);
});

it('writes a log for an unexpected error, says where, and exits 2', async () => {
  const { run, home } = commandLine();
  const fault = join(home, 'fault.cjs');
  writeFileSync(
    fault,
    `require('fs').chmodSync = () => { throw new TypeError('private words') }; require('module').syncBuiltinESMExports();`,
  );
  const { code, stderr } = await run(['analyze', '-'], { input: FAILURE, via: [process.execPath, '-r', fault] });
  const log = join(home, 'logs', 'errors.log');
  expect([code, stderr]).toEqual([2, expect.stringContaining(log)]);
  expect(readFileSync(log, 'utf8')).toMatch(/analyze\nTypeError\n {4}at /);
  expect(readFileSync(log, 'utf8')).not.toMatch(/private|harbor/);
});

describe('--since', () => {
  it.each([
    ['2026-01-30', '2026-01-30T00:00:00Z'],
    ['2026-01-30 09:00', '2026-01-30T09:00:00Z'],
    ['2026-01-30T09:00:05+02:00', '2026-01-30T07:00:05Z'],
    ['1h30m', '2026-03-12T08:30:00Z'],
    ['9:15', '2026-03-12T09:15:00Z'],
    ['23:00', '2026-03-11T23:00:00Z'],
  ])('reads %s against the time of collection', (text, time) => {
    expect(parseSince(text)('2026-03-12T10:00:00Z')).toBe(Date.parse(time));
  });

  it.each(['', '2026-02-30', '25:00', '12', 'yesterday'])('refuses "%s"', (text) => {
    expect(() => parseSince(text)).toThrow(/--since accepts/);
  });
});
