import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { writeCluster } from '../../../../bench/bundle/cluster.ts';
import type { ResourceQuery } from '../../../../engine/api/index.ts';
import { outlineTimeline } from '../../../../engine/explore/timeline/outline.ts';
import { sortedBy, toEnd } from '../../../../engine/workers/slices.ts';
import { CLUSTER } from '../../../support/cluster-dump.ts';
import { openLibrary, tempFolder } from '../../../support/library.ts';
import { finished } from '../../../support/sliced.ts';
import { stored } from '../search/stored.ts';
import { everyPage } from '../timeline/asking.ts';

const SIDE_THREAD = fileURLToPath(new URL('../../../../dist/side-thread.js', import.meta.url));
const PODS = 1200;

async function largeCluster() {
  const engine = openLibrary();
  const folder = join(tempFolder(), 'large');
  writeCluster(folder, { pods: PODS, format: 'json', eventOrder: 'time' });
  return { ...engine, bundle: ((await engine.open(folder)) as { bundle: string }).bundle };
}

test('the sort that pauses is stable, and sorts as the built-in one does', () => {
  const items = fc.sample(fc.nat(50), { seed: 1, numRuns: 20_000 }).map((key, at) => ({ key, at }));
  const compare = (a: { key: number }, b: { key: number }) => a.key - b.key;
  expect(toEnd(sortedBy(items, compare))).toEqual(items.toSorted(compare));
});

test('a table comes in pages, filtered and sorted as a whole', async () => {
  const { call, bundle } = await largeCluster();
  const list = (query: Partial<ResourceQuery>) =>
    finished(() => call('listResources', { bundle, kind: 'Pod', ...query }));
  const { rows, count, columns } = await list({});
  expect([rows.length, count]).toEqual([200, PODS]);
  const sort = { by: columns.indexOf('Restarts'), descending: true };
  const all = [...(await list({ sort, limit: 1000 })).rows, ...(await list({ sort, offset: 1000 })).rows];
  expect(new Set(all.map(({ id }) => id)).size).toBe(PODS);
  const restarts = all.map(({ cells }) => Number(cells[sort.by]));
  expect(restarts[0]).toBeGreaterThan(0);
  expect(restarts).toEqual(restarts.toSorted((a, b) => b - a));
  const { kind, name, namespace } = all[1100]!;
  expect((await list({ sort, limit: 0, find: { kind, name, namespace } })).found).toBe(1100);
  expect((await list({ filter: `${namespace} ${name.toUpperCase()}` })).rows).toEqual([all[1100]]);
});

test('a comparison and a report without identifiers of a large bundle are worked out on another thread', async () => {
  const { call, bundle, add, folder } = await largeCluster();
  const pair = { before: await add(CLUSTER), after: bundle };
  const report = { bundle, format: 'markdown', redact: 'identifiers' } as const;
  const aside = openLibrary({ libraryDir: folder, sideThreadFile: SIDE_THREAD });
  const opened = vi.spyOn(aside.context, 'openStore');
  expect((await aside.call('compareBundles', pair)).resources).toEqual((await call('compareBundles', pair)).resources);
  expect(await aside.call('getReport', report)).toEqual(await call('getReport', report));
  await expect(aside.call('compareBundles', { before: bundle, after: bundle })).rejects.toThrow('two different');
  expect(opened).not.toHaveBeenCalled();
});

test('the timeline of a bundle with no stored moments, as of the first release, is the same', async () => {
  const entries = [];
  for (const change of ['', 'UPDATE resources SET moments = NULL']) {
    const store = await stored(CLUSTER);
    store.db.exec(change);
    const { whole } = await finished(() => outlineTimeline(store, null));
    entries.push(await everyPage(store, { ...whole!, by: 'node', only: 'changes' }));
  }
  expect(entries[0]!.map(({ kind }) => kind)).toContain('condition');
  expect(entries[1]).toEqual(entries[0]);
});
