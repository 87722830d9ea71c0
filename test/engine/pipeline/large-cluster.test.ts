import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { Cluster } from '../../../bench/bundle/cluster-objects.ts';
import { tarOf } from '../../../bench/bundle/many-files.ts';
import { StoredText } from '../../../engine/store/stored-text.ts';
import { analyzeFiles } from '../../support/analyze.ts';

const WORKER = fileURLToPath(new URL('../../../dist/worker.js', import.meta.url));
const listOf = (items) => `${JSON.stringify({ apiVersion: 'v1', items, kind: 'List' }, null, 2)}\n`;

function kindsOf(cluster: Cluster) {
  return Object.entries({
    pods: [...cluster.podObjects()],
    events: [...cluster.events('time')],
    nodes: [...cluster.nodes()],
    deployments: [...cluster.deployments()],
    replicasets: [...cluster.replicaSets()],
    services: [...cluster.services()],
  });
}

test('a cluster gives the same analysis with no, one and several workers, and with its files in any order', async () => {
  const files = kindsOf(new Cluster(500)).flatMap(([kind, items]) => {
    const folders = [...new Set(items.map(({ metadata }) => metadata.namespace))];
    return folders.map((it) => [
      `dump/${it ?? '.cluster'}/${kind}.json`,
      Buffer.from(listOf(items.filter(({ metadata }) => metadata.namespace === it))),
    ]);
  });
  // Equal copies, and a copy that differs with nothing to tell which is the later.
  const [, pods] = files.find(([path]) => path.endsWith('team-0/pods.json'));
  files.push(['dump/again.json', pods]);
  files.push(['dump/other.json', Buffer.from(pods.toString().replaceAll(': 31', ': 32'))]);
  const analysisOf = async (ordered, workers) => {
    const inputs = { 'bundle.tar': Buffer.concat([...tarOf(ordered)]) };
    const analysis = await analyzeFiles(inputs, { workerFile: WORKER, workers });
    return { ...analysis, bundle: { ...analysis.bundle, id: '', sha256: '' } };
  };
  const inline = await analysisOf(files, 0);
  expect(inline.findings.filter(({ causedBy }) => causedBy === null).length).toBeGreaterThanOrEqual(9);
  expect(await analysisOf(files.toReversed(), 1)).toEqual(inline);
  const bySize = files.toSorted(([, a], [, b]) => a.length - b.length);
  expect(await analysisOf(bySize, 3)).toEqual(inline);
}, 120_000);

test('citing events that are sorted by time does not read their list again', async () => {
  const files = Object.fromEntries(kindsOf(new Cluster(1000)).map(([kind, items]) => [`${kind}.json`, listOf(items)]));
  const lines = Object.values(files).join('').split('\n').length;
  const decoded = vi.spyOn(StoredText.prototype, 'line');
  const { findings } = await analyzeFiles(files);
  const calls = decoded.mock.calls.length;
  decoded.mockRestore();
  expect(
    findings.flatMap(({ evidence }) => evidence).filter(({ file }) => file === 'events.json').length,
  ).toBeGreaterThan(100);
  expect(calls).toBeLessThan(lines / 4);
}, 60_000);

test('of many workloads that are down, a cause has only its own as symptoms', async () => {
  const cluster = new Cluster(3000);
  const files = Object.fromEntries(kindsOf(cluster).map(([kind, items]) => [`${kind}.json`, listOf(items)]));
  const { findings } = await analyzeFiles(files);
  const cause = findings.find(({ rule }) => rule === 'kubernetes/insufficient-resources');
  const down = findings.filter((it) => it.causedBy === cause.id && it.rule === 'kubernetes/workload-unavailable');
  const waiting = cluster.workloads.filter(({ fault }) => fault === 'room');
  expect(new Set(down.flatMap(({ about }) => about.map(({ name }) => name)))).toEqual(
    new Set(waiting.map(({ name }) => name)),
  );
}, 60_000);
