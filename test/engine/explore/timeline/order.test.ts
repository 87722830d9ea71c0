import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countEntries, findEntry } from '../../../../engine/explore/timeline/entries.ts';
import { FROZEN_BUNDLE, openWithoutRules, thawLibrary } from '../../../support/format-1.ts';
import { finished } from '../../../support/sliced.ts';
import { LOG_START } from '../../../support/timed-log.ts';
import { stored } from '../search/stored.ts';
import { between, chart, everyPage, sum } from './asking.ts';

const iso = (time: number) => new Date(time).toISOString();
const FORMATS = [
  (time: number, isError: boolean) => `${iso(time)} ${isError ? 'ERROR' : 'INFO'} tick`,
  (time: number, isError: boolean) => `{"level":"${isError ? 'error' : 'info'}","ts":"${iso(time)}","msg":"tick"}`,
  (time: number, isError: boolean) =>
    `${iso(time)} stderr F ${isError ? 'E' : 'I'}0304 ${iso(time).slice(11, 23)}000 1 a.go:1] tick`,
];

/** A stretch of a log that runs forward or backward, or a stray line. */
const run = fc.record({
  start: fc.integer({ min: 0, max: 600_000 }),
  step: fc.integer({ min: -300, max: 300 }),
  length: fc.oneof(fc.constant(1), fc.integer({ min: 2, max: 1500 })),
  format: fc.constantFrom(...FORMATS),
});

test('every line in a range is listed and counted, however far out of order it stands', async () => {
  let listed = 0;
  const logs = fc.array(fc.array(run, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(logs, fc.nat(), fc.boolean(), async (runsOfLogs, pick, backward) => {
    const all: { time: number; file: string; line: number; isError: boolean }[] = [];
    const files = runsOfLogs.map((runs, index) => {
      const [file, lines] = [`log${index}x.log`, [] as string[]];
      for (const { start, step, length, format } of runs) {
        for (let at = 0; at < length; at++) {
          const [time, isError] = [LOG_START + start + at * step, at % 7 === 0];
          all.push({ time, file, isError, line: lines.push(format(time, isError)) });
          if (at % 49 === 0 && format === FORMATS[0]) lines.push('\tat shop.Cart.add(Cart.java:12)');
        }
      }
      return [file, `${lines.join('\n')}\n`];
    });
    const store = await stored(Object.fromEntries(files), 8192);
    const asked = all[pick % all.length];
    const range = { from: asked.time - 9000, to: asked.time + 9000, by: 'source', only: 'logs' } as const;
    const places = (entries: Pick<typeof asked, 'time' | 'file' | 'line'>[]) =>
      entries.map(({ time, file, line }) => `${time} ${file}:${line}`).sort();
    for (const level of [undefined, 'error'] as const) {
      const expected = all.filter(({ time, isError }) => time >= range.from && time <= range.to && (isError || !level));
      const entries = await everyPage(store, { ...range, level }, 97, backward);
      expect(places(entries)).toEqual(places(expected));
      expect(entries.map(({ time }) => time)).toEqual(expected.map(({ time }) => time).sort((a, b) => a - b));
      expect(await finished(() => countEntries(store, { ...range, level }, 0))).toBe(expected.length);
      expect(sum((await chart(store, range)).total[level ? 'errors' : 'lines'])).toBe(expected.length);
      listed += entries.length;
    }
    expect(places([(await finished(() => findEntry(store, asked, 0)))!])).toEqual(places([asked]));
  });
  await fc.assert(property, { seed: 14, numRuns: 15 });
  expect(listed).toBeGreaterThan(1000);
}, 120_000);

const JOURNAL = [
  ...[1, 2, 3].map((second) => `Mar  4 09:00:0${second} node-1 systemd[1]: earlier`),
  'Mar  4 09:00:05 node-1 kubelet[1]: E0304 09:00:05.617927 1 a.go:1] second',
  'Mar  4 09:00:05 node-1 systemd[1]: third',
  'Mar  4 09:00:05 node-1 systemd[1]: fourth',
  'Mar  4 09:00:05 node-1 kubelet[1]: I0304 09:00:05.900000 1 a.go:1] fifth',
];

test.each([
  ['oldest', JOURNAL],
  ['newest', JOURNAL.toReversed()],
])('the lines of one second keep their order in a journal that runs %s first', async (_, lines) => {
  const store = await stored({
    'a-journal.txt': `${lines.join('\n')}\n`,
    'etcd.log': `${iso(LOG_START + 5200)} ERROR first\n`,
  });
  for (const backward of [false, true]) {
    const entries = await everyPage(store, between(5, 9), 1, backward);
    expect(entries.map(({ text, resolution }) => `${text} ${resolution}`)).toEqual([
      'first 1',
      'second 1',
      'third 1000',
      'fourth 1000',
      'fifth 1',
    ]);
  }
});

test('the lines of one second keep their order where a file joins two logs', async () => {
  const lines = [5, 5, 2, 2].map((second) => `${iso(LOG_START + second * 1000)} INFO tick\n`);
  const entries = await everyPage(await stored({ 'a.log': lines.join('') }), between(0, 9));
  expect(entries.map(({ line }) => line)).toEqual([3, 4, 1, 2]);
});

test('a crash with no time follows the line above it, and is given none', async () => {
  const store = await stored({ 'a.log': `${iso(LOG_START)} INFO up\nbanner\npanic: no such host\n` });
  expect(await everyPage(store, between(0, 9))).toMatchObject([
    { text: 'up', resolution: 1 },
    { text: 'panic: no such host', resolution: null, level: 'error' },
  ]);
});

test('a log that has times only in its middle is on the timeline', async () => {
  const banner = 'banner\n'.repeat(300);
  const store = await stored({ 'a.log': `${banner}${iso(LOG_START)} INFO up\n${banner}` });
  expect(await everyPage(store, between(0, 9))).toMatchObject([{ line: 301 }]);
});

test('a bundle of the first format has its timeline, patterns and times without a new analysis', async () => {
  const { call } = openWithoutRules(thawLibrary());
  const bundle = FROZEN_BUNDLE;
  const { whole } = await finished(() => call('outlineTimeline', { bundle }));
  const filter = { bundle, ...whole!, by: 'source', only: 'logs' } as const;
  const { entries } = await finished(() => call('listEntries', { ...filter, level: 'warning', limit: 1000 }));
  const [{ file, line, time }] = entries;
  const { lines } = await finished(() => call('listPatterns', { bundle, offset: 0, limit: 1, sort: 'count' }));
  expect(lines).toBe(entries.length);
  expect(await finished(() => call('findTime', { bundle, file, time }))).toEqual({ line, time });
});
