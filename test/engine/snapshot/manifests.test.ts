import { expect, test } from 'vitest';
import { healthOf } from '../../../engine/model/index.ts';
import { Objects } from '../../../engine/snapshot/objects.ts';
import { examineFiles } from '../../support/store.ts';

test.each([
  ['v1', 'ComponentStatus', { conditions: [{ type: 'Healthy', status: 'True' }] }, true],
  ['v1', 'Event', { involvedObject: { kind: 'Node', name: 'n1' }, message: 'Rebooted' }, true],
  ['metrics.k8s.io/v1beta1', 'NodeMetrics', { window: '20s', usage: { cpu: '90m' } }, true],
  ['metrics.k8s.io/v1beta1', 'PodMetrics', { window: '20s', containers: [] }, true],
  ['v1', 'ConfigMap', { data: { a: 'b' } }, false],
  ['apps/v1', 'Deployment', { spec: { replicas: 1 }, status: {} }, false],
  ['shop.example.com/v1', 'ComponentStatus', { spec: { colour: 'green' } }, false],
])('%s %s with no uid or version', async (apiVersion, kind, rest, isLive) => {
  const metadata = { name: 'one', creationTimestamp: null };
  const { store } = await examineFiles({ 'saved.json': JSON.stringify({ apiVersion, kind, metadata, ...rest }) });
  const objects = new Objects(store);
  expect(objects.ofKind(kind)).toHaveLength(isLive ? 1 : 0);
  expect(objects.manifestOf({ kind, name: 'one' })?.name).toBe(isLive ? undefined : 'one');
});

test('an empty status is a failure only in a workload that the API has stored', () => {
  const healthWith = (metadata: object) => healthOf('Deployment', { metadata, spec: { replicas: 1 }, status: {} });
  expect([healthWith({ creationTimestamp: null }), healthWith({ uid: '1' })]).toEqual(['unknown', 'failing']);
});
