import { clientOf } from '../../../support/kube-api.ts';
import { type Files, openLibrary } from '../../../support/library.ts';

export const COLLECTED = '2024-03-10T12:00:00Z';
export const before = (minutes: number) =>
  new Date(Date.parse(COLLECTED) - minutes * 60_000).toISOString().replace('.000', '');

export const live = (apiVersion: string, kind: string, name: string, { metadata, ...rest } = {}) => ({
  apiVersion,
  kind,
  metadata: {
    name,
    namespace: 'shop',
    uid: `uid-${name}`,
    resourceVersion: '7',
    creationTimestamp: before(200),
    ...metadata,
  },
  ...rest,
});

export const pod = (name: string, { labels, node = 'worker-1', containers = ['app'], status, ...metadata } = {}) =>
  live('v1', 'Pod', name, {
    metadata: { labels, ...metadata },
    spec: { nodeName: node, containers: containers.map((it: string) => ({ name: it, image: 'web:1' })) },
    status: { phase: 'Running', ...status },
  });

export const listed = (command: string, items: object[]) =>
  `$ kubectl get ${command} -o json\n${JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 4)}\n`;

/** It dates the bundle. */
export const EVENT = live('v1', 'Event', 'web.1', {
  involvedObject: { kind: 'Pod', namespace: 'shop', name: 'web', uid: 'uid-web' },
  type: 'Warning',
  reason: 'BackOff',
  message: 'Back-off restarting failed container',
  count: 9,
  firstTimestamp: before(30),
  lastTimestamp: COLLECTED,
});

export const PODS = '/api/v1/namespaces/shop/pods';

export async function served(files: Files) {
  const library = openLibrary();
  const bundle = await library.add(files);
  const api = await library.call('startKubeApi', { bundle });
  return { ...clientOf(api.kubeconfig), library, bundle, api };
}
