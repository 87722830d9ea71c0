import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { CountRequest, Counts } from '../../../../engine/api/index.ts';
import { Count, countSlice } from '../../../../engine/explore/search/count/count.ts';
import { countsIn } from '../../../../engine/explore/search/count/rows.ts';
import { ValueCounts } from '../../../../engine/explore/search/count/value-counts.ts';
import { groupsOf } from '../../../../engine/explore/search/groups.ts';
import type { BundleStore } from '../../../../engine/store/store.ts';
import { search, stored } from './stored.ts';

/** A whole count in the shortest slices, with all that it gave out on its way. */
async function counted(store: BundleStore, request: CountRequest, mostValues?: number) {
  const count = await Count.of(store, request, mostValues);
  const [fractions, given]: [number[], Counts[]] = [[], []];
  while (!count.isDone) {
    await count.slice(undefined, 0);
    fractions.push(count.fraction);
    given.push(count.counts());
  }
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  const counts = count.counts();
  return { ...counts, given, pairs: counts.rows.map(({ value, count: lines }) => [value, lines]) };
}

/** A click on any row must list as many lines as the row counts. */
async function expectRowsNarrow(store: BundleStore, { query, by, group }: CountRequest, counts: Counts) {
  for (const { value, count } of [...counts.rows, ...(by === 'file' ? [] : [{ value: null, count: counts.none }])]) {
    const found = await search(store, { query: { ...query, only: [{ by, group, value }] }, perFile: 1 });
    expect([value, found.count]).toEqual([value, count]);
  }
}

const pattern = (text: string) => ({ text, regex: true, matchCase: true });
const lines = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');

test('hours are in corrected time, with the empty ones, and lines with no time apart', async () => {
  const store = await stored({
    'a.log': [
      '1970-01-01T00:00:05Z INFO hit at boot',
      '2026-03-04T09:59:59.999Z INFO hit',
      '2026-03-04T11:30:00+02:00 ERROR failed',
      '    hit in a trace',
      '2026-03-04T12:00:00Z ERROR hit',
      '',
    ].join('\n'),
    'notes.txt': 'a hit with no time\n',
  });
  const request: CountRequest = { query: { text: 'hit' }, by: 'hour' };
  const counts = await counted(store, request);
  expect(counts.rows).toEqual([
    { value: '1970-01-01T00:00:00.000Z', count: 1, hours: 1 },
    { value: '1970-01-01T01:00:00.000Z', count: 0, hours: Date.UTC(2026, 2, 4, 9) / 3_600_000 - 1 },
    { value: '2026-03-04T09:00:00.000Z', count: 2, hours: 1 },
    { value: '2026-03-04T10:00:00.000Z', count: 0, hours: 1 },
    { value: '2026-03-04T11:00:00.000Z', count: 0, hours: 1 },
    { value: '2026-03-04T12:00:00.000Z', count: 1, hours: 1 },
  ]);
  expect(counts).toMatchObject({ total: 5, none: 1, leftOut: null });
  await expectRowsNarrow(store, request, counts);
  const filtered = await counted(store, {
    query: { text: 'hit', level: 'error', to: Date.UTC(2026, 2, 4, 11) },
    by: 'hour',
  });
  expect(filtered.pairs).toEqual([['2026-03-04T09:00:00.000Z', 1]]);
});

test('a node comes from the line, the path or the pod, under one name, and a copy is of the node that has it', async () => {
  const node = (name: string) => `apiVersion: v1\nkind: Node\nmetadata: {name: ${name}, uid: ${name}}\n---\n`;
  const same = '2026-03-04T09:00:00Z INFO hit\n';
  const store = await stored({
    'objects.yaml': `${node('a.corp.test')}${node('b.corp.test')}apiVersion: v1\nkind: Pod\nmetadata: {name: web-0, namespace: hit, uid: u}\nspec: {nodeName: b.corp.test}\n`,
    'merged.log': lines(30, (at) => `Mar  4 09:00:${10 + at} ${['a', 'a.corp.test', 'c'][at % 3]} kubelet[7]: hit`),
    'nodes/a.corp.test/app.log': same,
    'nodes/b.corp.test/app.log': same,
    'var/log/pods/hit_web-0_0a1b2c3d-0000-4000-8000-000000000001/web/0.log': 'Mar  4 09:00:00 inner haproxy[1]: hit\n',
  });
  const request: CountRequest = { query: { text: 'hit' }, by: 'node' };
  const counts = await counted(store, request);
  expect(counts.pairs).toEqual([
    ['a.corp.test', 21],
    ['c', 10],
    ['b.corp.test', 2],
  ]);
  expect(counts.none).toBe(1);
  await expectRowsNarrow(store, request, counts);
  const files = await counted(store, {
    query: { text: 'hit', only: [{ by: 'node', value: 'a.corp.test' }] },
    by: 'file',
  });
  expect(files.pairs).toEqual([
    ['merged.log', 20],
    ['nodes/a.corp.test/app.log', 1],
  ]);
  const byFile: CountRequest = { query: { text: 'hit', path: '!nodes' }, by: 'file', top: 1 };
  const first = await counted(store, byFile);
  expect(first).toMatchObject({
    total: 32,
    pairs: [['merged.log', 30]],
    leftOut: { values: 2, count: 2, most: 1, isAtLeast: false },
  });
  await expectRowsNarrow(store, byFile, first);
});

test.each(['(?<verb>GET|PUT) (/\\w*)?', '(?P<verb>GET|PUT) (/[[:alpha:]]*)?'])(
  'groups by number or name: %s',
  async (text) => {
    const store = await stored({ 'a.txt': 'GET /a GET /a PUT /b\nGET /a\nPUT x\n' });
    const by = (group?: string): CountRequest => ({ query: pattern(text), by: 'group', group });
    const verbs = [
      { value: 'GET', count: 2, matches: 3 },
      { value: 'PUT', count: 2, matches: 2 },
    ];
    for (const group of [undefined, '1', 'verb']) expect((await counted(store, by(group))).rows).toEqual(verbs);
    const paths = await counted(store, by('2'));
    expect(paths).toMatchObject({
      pairs: [
        ['/a', 2],
        ['/b', 1],
      ],
      none: 1,
      total: 3,
    });
    await expectRowsNarrow(store, by('2'), paths);
    expect((await counted(store, by('0'))).pairs[0]).toEqual(['GET /a', 2]);
    await expect(counted(store, by('path'))).rejects.toThrow('has no group path. It has: verb, 2.');
  },
);

test('finds the groups that JavaScript finds', () => {
  const part = fc.constantFrom(
    '(a)',
    '(?:b)',
    '\\(',
    '[(]',
    '[\\](]',
    '(?=c)',
    '(?<!d)',
    '\\\\',
    '((e)|f)',
    '(?<NAME>g)',
  );
  const property = fc.property(fc.array(part), (parts) => {
    const source = parts.map((it, at) => it.replace('NAME', `n${at}`)).join('');
    const match = new RegExp(`${source}|`).exec('')!;
    expect(groupsOf(source)).toHaveLength(match.length - 1);
    expect(groupsOf(source).filter(Boolean)).toEqual(Object.keys(match.groups ?? {}));
  });
  fc.assert(property, { seed: 1 });
});

test('long values that start alike stay apart', async () => {
  const store = await stored({ 'a.txt': lines(3, (at) => `v=${'word '.repeat(100)}${at % 2}`) });
  const request: CountRequest = { query: pattern('v=(.*)'), by: 'group' };
  const counts = await counted(store, request);
  expect(counts.rows.map(({ count, value }) => [count, value.length < 330])).toEqual([
    [2, true],
    [1, true],
  ]);
  await expectRowsNarrow(store, request, counts);
});

test.each([5, 600])('no secret is given out at any moment, among %i other values', async (others) => {
  const store = await stored({
    'a.log': lines(others, (at) => `login user=u${at}`) + lines(9, (at) => `login password=Made-up-Pa55-${at % 3}`),
    'secret.yaml': 'apiVersion: v1\nkind: Secret\nmetadata: {name: s}\ndata:\n  user: bWFkZS11cA==\n',
  });
  const request: CountRequest = { query: pattern('(?:user|password)(?:=|: )(\\S+)'), by: 'group', top: 5 };
  const counts = await counted(store, request);
  expect(counts.pairs[0]).toEqual(['[masked]', 10]);
  expect(JSON.stringify(counts.given)).not.toMatch(/Pa55|bWFk/);
  await expectRowsNarrow(store, request, counts);
  const part = await counted(store, { query: pattern('n (password=.{4})'), by: 'group' });
  expect(part.pairs).toEqual([['password=[masked]', 9]]);
  const only = [{ by: 'group' as const, value: 'Made-up-Pa55-1' }];
  expect((await search(store, { query: { ...request.query, only } })).count).toBe(0);
});

test('with more values than fit, the frequent ones are exact, however late they first come', async () => {
  const store = await stored({ 'a.txt': lines(1000, (at) => `id=${at > 700 && at % 3 === 0 ? 'late' : `n${at}`}`) });
  const counts = await counted(store, { query: pattern('id=(\\w+)'), by: 'group', top: 1 }, 300);
  expect(counts).toMatchObject({ total: 1000, pairs: [['late', 100]], leftOut: { count: 900, isAtLeast: true } });
});

test('a tally never gives a wrong count, and bounds what it leaves out', () => {
  const value = fc.oneof(fc.nat(3), fc.nat(80)).map(String);
  const property = fc.property(
    fc.array(value, { maxLength: 300, size: 'max' }),
    fc.integer({ min: 2, max: 30 }),
    (values, room) => {
      const tally = new ValueCounts(room);
      for (const each of values) tally.addLine([each]);
      expect(tally.size).toBeLessThanOrEqual(room);
      if (tally.needsRecount) {
        tally.startRecount();
        for (const each of values) tally.addLine([each]);
      }
      const { rows, leftOut } = countsIn(tally, 'file', 5);
      const real = (wanted: string) => values.filter((it) => it === wanted).length;
      const rest = values.filter((it) => !rows.some((row) => row.value === it));
      for (const row of rows) expect(row.count).toBe(real(row.value));
      expect(leftOut?.count ?? 0).toBe(rest.length);
      expect(Math.max(0, ...rest.map(real))).toBeLessThanOrEqual(leftOut?.most ?? 0);
      expect(leftOut?.values ?? 0).toBeLessThanOrEqual(new Set(rest).size);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a count that was dropped does not go on with another', async () => {
  const store = await stored({ 'a.txt': 'a\n' });
  await expect(countSlice(store, { query: { text: 'a' }, by: 'file', cursor: 'gone' })).rejects.toThrow('interrupted');
});
