import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countInFile, findInFile, findTime, markErrors, spanOfFile } from '../../../../engine/explore/files/find.ts';
import { listFiles, nearest, problemLines } from '../../../../engine/explore/files/logs.ts';
import { showLines } from '../../../../engine/explore/files/show-lines.ts';
import { finished } from '../../../support/sliced.ts';
import { LOG_START, timedLog } from '../../../support/timed-log.ts';
import { stored } from '../search/stored.ts';

test('a file and its copy are listed with their errors and warnings', async () => {
  const store = await stored({ 'a.log': timedLog(120), 'copy.log': timedLog(120), 'empty.log': '' });
  expect(listFiles(store)).toMatchObject([
    { path: 'a.log', lines: 120, errors: 2, warnings: 10 },
    { path: 'copy.log', lines: 120, errors: 2, warnings: 10 },
    { path: 'empty.log', lines: 0, errors: 0, warnings: 0 },
  ]);
  expect(problemLines(store, 'copy.log', 'error')).toEqual([50, 100]);
  expect(problemLines(store, 'a.log', 'warning')).toHaveLength(12);
  expect(markErrors(store, 'a.log')).toEqual([50, 100]);
});

test('errors that lie close in a file have a mark each where a filter spreads them out', async () => {
  const store = await stored({ 'a.log': `${timedLog(120)}${'filler\n'.repeat(200_000)}` }, 65_536);
  expect([markErrors(store, 'a.log'), markErrors(store, 'a.log', 'warning')]).toEqual([[50], [50, 100]]);
});

test('find counts apart the matches that a level filter hides', async () => {
  const store = await stored({ 'a.log': timedLog(400, { 7: 'needle', 50: 'broke\n\tat needle', 200: 'needle' }) });
  const count = async (level?: 'error') => {
    const total = [0, 0];
    for (let from: number | null = 1; from !== null;) {
      const { shown, hidden, resume } = await countInFile(store, {
        file: 'a.log',
        query: { text: 'needle' },
        from,
        level,
      });
      [total[0], total[1], from] = [total[0] + shown, total[1] + hidden, resume];
    }
    return total;
  };
  expect([await count(), await count('error')]).toEqual([
    [3, 0],
    [1, 2],
  ]);
});

test('a line has the level and time of its record', async () => {
  const store = await stored({ 'a.log': timedLog(60, { 50: 'it broke\n\tat shop.Cart.add(Cart.java:12)' }) });
  const time = new Date(LOG_START + 50_000).toISOString();
  expect(await showLines(store, 'a.log', [49, 50, 51, 62], { width: 100 })).toMatchObject([
    { line: 49, level: null, isTimeInferred: false },
    { line: 50, level: 'error', time },
    { line: 51, level: 'error', time },
  ]);
});

test('a secret is masked on whichever line a page starts, and where the line is cut, unless it is revealed', async () => {
  const body = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj';
  const key = `-----BEGIN PRIVATE KEY-----\n${`${body}\n`.repeat(20)}-----END PRIVATE KEY-----\n`;
  const store = await stored({ 'a.txt': `${key}${'x '.repeat(10)}password=Tr0ub4dor-and-3-more-words\n` });
  const texts = async (options: object) =>
    (await showLines(store, 'a.txt', [12, 23], { width: 40, ...options })).map(({ text }) => text);
  expect(await texts({})).toEqual(['[masked]', `${'x '.repeat(10)}password=[masked]`]);
  expect(await texts({ reveal: true, width: 100 })).toEqual([body, expect.stringContaining('Tr0ub4dor')]);
});

test('find goes both ways across blocks, and keeps to a level', async () => {
  const store = await stored({ 'a.log': timedLog(400, { 7: 'needle', 200: 'needle', 333: 'Needle' }) });
  const find = async (start: number, options: object = {}) => {
    let found = { line: null as number | null, resume: start as number | null };
    while (found.resume !== null)
      found = await findInFile(store, { file: 'a.log', query: { text: 'needle' }, from: found.resume, ...options });
    return found.line;
  };
  expect([await find(1), await find(7), await find(8), await find(201), await find(334)]).toEqual([
    7,
    7,
    200,
    333,
    null,
  ]);
  expect([
    await find(1e9, { backward: true }),
    await find(199, { backward: true }),
    await find(6, { backward: true }),
  ]).toEqual([333, 7, null]);
  expect(await find(1, { level: 'error' })).toBe(200);
});

test('a time leads to the earliest record at or after it, in a log of any order', async () => {
  const seconds = fc.uniqueArray(fc.nat(200), { minLength: 1, maxLength: 60, size: 'max' });
  const property = fc.asyncProperty(seconds, async (log) => {
    const times = log.map((second) => LOG_START + second * 1000);
    const store = await stored({ 'a.log': times.map((it) => `${new Date(it).toISOString()} INFO tick\n`).join('') });
    const [from, to] = [Math.min(...times), Math.max(...times)];
    expect(await finished(() => spanOfFile(store, 'a.log', 0))).toMatchObject({ from, to });
    for (let asked = LOG_START - 500; asked < LOG_START + 202_000; asked += 3500) {
      const time = Math.min(to, ...times.filter((it) => it >= asked));
      const found = await finished(() => findTime(store, { file: 'a.log', time: asked }, 0));
      expect(found).toEqual({ time, line: times.indexOf(time) + 1 });
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 8 });
});

test('a file without times has no span, and no line for a time', async () => {
  const store = await stored({ 'plain.txt': 'no\ntimes\n' });
  expect(await finished(() => spanOfFile(store, 'plain.txt'))).toBeNull();
  expect(await finished(() => findTime(store, { file: 'plain.txt', time: LOG_START }))).toBeNull();
});

test('the nearest line may be the one asked from', () => {
  expect([0, 5, 6, 10].map((from) => nearest([5, 9], from))).toEqual([5, 5, 9, null]);
  expect([4, 5, 8, 10].map((from) => nearest([5, 9], from, true))).toEqual([null, 5, 5, 9]);
});
