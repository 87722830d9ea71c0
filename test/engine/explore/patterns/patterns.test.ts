import { expect, it } from 'vitest';
import type { PatternFilter } from '../../../../engine/api/index.ts';
import { at, CLUSTER, PASSWORD } from '../../../support/cluster-dump.ts';
import { openLibrary, pullFailure } from '../../../support/library.ts';
import { finished } from '../../../support/sliced.ts';
import { LOG_START } from '../../../support/timed-log.ts';

const lines = (text: string, ...seconds: number[]) => seconds.map((it) => `${at(it)} ${text} ${it}\n`).join('');

async function open(files: Record<string, string>) {
  const { call, add } = openLibrary();
  const bundle = await add(files);
  const list = (filter: Partial<PatternFilter & { offset: number }> = {}) =>
    finished(() => call('listPatterns', { bundle, offset: 0, limit: 10, sort: 'count', ...filter }));
  return { call, bundle, list };
}

it('groups lines across logs, and sorts and filters the groups', async () => {
  const { list } = await open({
    'a.log': lines('ERROR disk is full on attempt', 10, 30) + lines('WARN slow reply after', 40, 41),
    'b.log': lines('ERROR disk is full on attempt', 0, 50) + lines('INFO fine', 51) + pullFailure('harbor.example.net'),
  });
  const all = await list();
  expect(all).toMatchObject({ total: 3, lines: 7 });
  expect(all.patterns[0]).toMatchObject({
    text: 'disk is full on attempt <*>',
    level: 'error',
    count: 4,
    matched: 0,
    firstSeen: LOG_START,
    lastSeen: LOG_START + 50_000,
  });
  const counts = async (filter: Parameters<typeof list>[0]) => (await list(filter)).patterns.map(({ count }) => count);
  expect(await counts({ sort: 'rarest' })).toEqual([1, 2, 4]);
  expect(await counts({ sort: 'firstSeen' })).toEqual([1, 2, 4]);
  expect(await counts({ sort: 'lastSeen' })).toEqual([1, 4, 2]);
  expect(await counts({ level: 'warning' })).toEqual([2]);
  expect(await counts({ known: true })).toEqual([1]);
  expect(await counts({ known: false, offset: 1 })).toEqual([2]);
  expect(await counts({ text: 'FULL disk' })).toEqual([4]);
  expect(await counts({ text: '%' })).toEqual([]);
});

it('opens an unexplained entry, with its lines in time order', async () => {
  const { call, bundle } = await open({
    'a.log': lines('ERROR disk is full on attempt', 10, 11),
    'b.log': lines('ERROR disk is full on attempt', 0, 48),
  });
  const [{ id: pattern }] = (await call('getDiagnosis', { bundle })).unexplained;
  const { spark } = (await finished(() => call('getPattern', { bundle, pattern })))!;
  expect(spark.flatMap((count, bar) => (count > 0 ? bar : []))).toEqual([0, 9, 10, 47]);
  const page = await finished(() => call('listPatternLines', { bundle, pattern, offset: 1, limit: 3 }));
  expect(page.map(({ file, line }) => `${file}:${line}`)).toEqual([
    'bundle/a.log:1',
    'bundle/a.log:2',
    'bundle/b.log:2',
  ]);
  expect(await finished(() => call('getPattern', { bundle, pattern: 'abc' }))).toBeNull();
});

it('shows no secret in a pattern', async () => {
  const log = lines('ERROR login refused password=correcthorsebattery try', 1) + lines(`ERROR bad ${PASSWORD} try`, 2);
  const { list } = await open({ ...CLUSTER, 'a.log': log });
  const { patterns } = await list({ text: 'try' });
  expect(patterns).toHaveLength(2);
  expect(JSON.stringify(patterns)).not.toMatch(/correcthorse|Tr0ub4dor/);
});
