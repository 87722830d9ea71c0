import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listPatterns } from '../../../../engine/explore/patterns/patterns.ts';
import { findEntry } from '../../../../engine/explore/timeline/entries.ts';
import { tgz } from '../../../support/archives.ts';
import { at } from '../../../support/cluster-dump.ts';
import { analyzeWith } from '../../../support/rules.ts';
import { finished } from '../../../support/sliced.ts';
import { stored } from '../search/stored.ts';
import { between, chart, everyPage, sum } from './asking.ts';

type Said = [second: number, text: string];
const journal = (said: Said[], host = 'node-1.corp.example') =>
  `-- Logs begin at Wed 2026-03-04 08:00:00 UTC, end at Wed 2026-03-04 10:00:00 UTC. --\n${said
    .map(([second, text]) => `Mar  4 ${at(second).slice(11, 19)} ${host} sshd[7]: ${text}\n`)
    .join('')}`;
const syslog = (said: Said[], host = 'node-1') =>
  said.map(([second, text]) => `${at(second).slice(0, 19)}.250000+00:00 ${host} sshd[7]: ${text}\n`).join('');
const FAILED = 'error: gear jammed badly';
const THRICE: Said[] = [1, 1, 5].map((second) => [second, FAILED]);

/** How many errors the timeline's list, its chart and Patterns have, which must agree. */
async function errorsIn(files: Parameters<typeof stored>[0]) {
  const store = await stored(files);
  const listed = (await everyPage(store, { ...between(0, 900), level: 'error' })).length;
  expect(sum((await chart(store, between(0, 900))).total.errors)).toBe(listed);
  expect((await finished(() => listPatterns(store, { sort: 'count', offset: 0, limit: 9 }, 0))).lines).toBe(listed);
  return listed;
}

describe('a line that several logs hold', () => {
  test('is listed once, wherever each of the logs starts and ends', async () => {
    const said = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(FAILED, 'session opened')), {
      minLength: 30,
      maxLength: 40,
    });
    const property = fc.asyncProperty(said, fc.nat(10), fc.nat(10), async (steps, late, early) => {
      let second = 0;
      const all = steps.map(([step, text]): Said => [(second += step), text]);
      const store = await stored({
        'journal.txt': journal(all.slice(late)),
        'log/syslog': syslog(all.slice(0, all.length - early)),
        'log/auth.log': syslog(all.filter(([, text]) => text === FAILED).slice(1)),
      });
      const entries = await everyPage(store, between(0, 900), 7);
      expect(entries.map(({ text }) => text).sort()).toEqual(all.map(([, text]) => text).sort());
    });
    await fc.assert(property, { seed: 4, numRuns: 20 });
  }, 60_000);

  test('counts once, also where one log stamps it a second later', async () => {
    expect(await errorsIn({ 'journal.txt': journal(THRICE), syslog: syslog(THRICE) })).toBe(3);
    expect(
      await errorsIn({
        'journal.txt': journal(THRICE),
        syslog: syslog([
          [1, FAILED],
          [2, FAILED],
          [5, FAILED],
        ]),
      }),
    ).toBe(3);
  });

  test('counts once in findings and in unexplained errors', async () => {
    const many = Array.from({ length: 100 }, (_, index): Said => [10 + index, index % 4 ? FAILED : 'fine']);
    const said: Said[] = [...THRICE, [6, 'error: belt slips'], ...many];
    const rule = { match: [{ all: 'gear jammed badly' }] };
    const { findings, unexplained } = await analyzeWith([rule], { 'journal.txt': journal(said), syslog: syslog(said) });
    expect([findings.map((it) => it.occurrences), unexplained.map((it) => it.count)]).toEqual([[78], [1]]);
  });

  test("does not reach a rule's threshold by being counted twice", async () => {
    const files = { 'journal.txt': journal(THRICE), syslog: syslog(THRICE) };
    const found = async (count: number) =>
      (await analyzeWith([{ match: [{ all: 'gear jammed badly' }], atLeast: { count, within: '1m' } }], files))
        .findings;
    expect([(await found(3)).length, (await found(4)).length]).toEqual([1, 0]);
  });

  test('is in the lane of each, and a link to either leads to it', async () => {
    const store = await stored({ 'journal.txt': journal(THRICE), syslog: syslog(THRICE) });
    const errorsBy = async (by: 'source' | 'node') =>
      (await chart(store, { ...between(0, 9), by })).lanes.map(({ errors }) => sum(errors));
    expect([await errorsBy('source'), await errorsBy('node')]).toEqual([[3, 3], [3]]);
    expect(await everyPage(store, { ...between(0, 9), lane: 'syslog' })).toHaveLength(3);
    const key = await finished(() => findEntry(store, { file: 'syslog', line: 3 }));
    expect(key).toMatchObject({ file: 'journal.txt', line: 4 });
  });

  test("counts once when it is in a pod's log on its node and in that log from the API", async () => {
    const line = (second: number) => `E0304 ${at(second).slice(11, 19)}.100000 1 a.go:1] lost\n`;
    const files = {
      'var/log/pods/shop_web-7d9f8b6c5-b2c4d_7c1d3a52-0e4b-4f6a-8d21-5b9e6c7f8a90/app/0.log': [1, 5, 9]
        .map((it) => `${at(it).slice(0, 19)}.101Z stderr F ${line(it)}`)
        .join(''),
      'shop/web-7d9f8b6c5-b2c4d/app.log': [5, 9, 12].map(line).join(''),
    };
    expect(await errorsIn(files)).toBe(4);
  });

  test('is two lines when two hosts or two programs wrote it, or a log was rotated between them', async () => {
    expect(await errorsIn({ 'a.txt': journal(THRICE), 'b.txt': syslog(THRICE, 'node-2') })).toBe(6);
    expect(await errorsIn({ 'a.txt': journal(THRICE), 'b.txt': syslog(THRICE).replaceAll('sshd', 'cron') })).toBe(6);
    expect(
      await errorsIn({
        'syslog.1': syslog(THRICE),
        syslog: syslog([
          [5, FAILED],
          [9, FAILED],
        ]),
      }),
    ).toBe(5);
  });
});

describe('files with the same bytes', () => {
  const UID = '7c1d3a52-0e4b-4f6a-8d21-5b9e6c7f8a90';
  const kubelets = (pod: string, run = 0) => `var/log/pods/shop_${pod}_${UID}/app/${run}.log`;
  const logsOf = async (paths: string[], text = 'panic: no such host\n') => {
    const store = await stored(Object.fromEntries(paths.map((path) => [path, text])));
    const { lines } = await finished(() => listPatterns(store, { sort: 'count', offset: 0, limit: 9 }));
    expect(store.logTable.all()).toHaveLength(lines);
    return lines;
  };

  test.each([
    ['replicas that no layout names', ['logs/web-a.log', 'logs/web-b.log']],
    ['a pod and a log of nobody', [kubelets('web-0'), 'other/out.log']],
    ['two pods', [kubelets('web-0'), kubelets('web-1')]],
    ['two runs of a container', [kubelets('web-0'), kubelets('web-0', 1)]],
  ])('are two logs: %s', async (_, paths) => expect(await logsOf(paths)).toBe(2));

  test.each([
    ["a pod's log in two places", [kubelets('web-0'), `var/log/containers/web-0_shop_app-${'a'.repeat(64)}.log`]],
    ['a copy that is named after the pod', [kubelets('web-0'), 'saved/web-0.out']],
    ['a file that was also added on its own', ['logs/app.log', 'app.log']],
  ])('are one log: %s', async (_, paths) => expect(await logsOf(paths)).toBe(1));

  test('are one log when their lines name the host', async () => {
    expect(await logsOf(['a/one.txt', 'b/two.txt'], syslog([[1, FAILED]]))).toBe(1);
  });

  test('are two logs when an archive stores those of two pods as a file and a link', async () => {
    const [first, second] = [kubelets('web-0'), kubelets('web-1')];
    const link = `var/log/containers/web-0_shop_app-${'a'.repeat(64)}.log`;
    const members = { [first]: 'panic: no such host\n', [second]: { hardlink: first }, [link]: { hardlink: first } };
    const store = await stored({ 'b.tgz': tgz(members) });
    expect(store.logTable.all().map(({ origin }) => origin.pod)).toEqual(['web-0', 'web-1']);
    expect(store.logTable.problemCounts().map(({ errors }) => errors)).toEqual([1, 1]);
  });
});
