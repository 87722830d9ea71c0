import { expect, it } from 'vitest';
import { healthOf } from '../../../../engine/model/index.ts';
import { timestampOf } from '../../../../engine/read/structure/describe/outline.ts';
import { read } from './read.ts';
import { DESCRIBED_CLUSTER, DESCRIBED_POD, EVENTS } from './samples.ts';

it('reads a pod', () => {
  const { resources, scanned, cited } = read(DESCRIBED_POD);
  const [pod, , event] = resources;
  expect(pod.body).toMatchObject({
    metadata: {
      labels: { app: 'web', tier: 'front' },
      annotations: { note: 'a: b', settings: '{"retries": 2}' },
      ownerReferences: [{ kind: 'ReplicaSet', name: 'web-5d' }],
    },
    spec: {
      nodeName: 'node-b',
      containers: [
        {
          args: ['--mode: fast'],
          resources: { limits: { memory: '64Mi' } },
          env: [
            { name: 'MODE', value: 'fast' },
            { name: 'TOKEN', valueFrom: { secretKeyRef: { name: 'web', key: 'token' } } },
          ],
        },
      ],
      volumes: [{ persistentVolumeClaim: { claimName: 'web-data' } }],
    },
    status: {
      conditions: [{ type: 'Ready', status: 'False' }],
      initContainerStatuses: [{ name: 'setup', state: { terminated: { exitCode: 0 } } }],
      containerStatuses: [
        {
          name: 'web',
          ready: false,
          restartCount: 3,
          state: { waiting: { reason: 'CrashLoopBackOff' } },
          lastState: {
            terminated: {
              exitCode: 2,
              finishedAt: '2026-03-03T09:00:00Z',
              message: 'cannot start\nError: no settings file\nUsage:\n  web [flags]',
            },
          },
        },
      ],
    },
  });
  expect(cited(pod, 'status.containerStatuses.0.state.waiting.reason')).toBe('Reason:    CrashLoopBackOff');
  expect(event.body).toMatchObject({
    involvedObject: { kind: 'Pod', name: 'web-2', namespace: 'shop' },
    reason: 'BackOff',
    type: 'Warning',
    count: 28,
  });
  expect(scanned).toEqual([]);
});

it('reads a custom resource, with its nested lists', () => {
  const { resources, scanned, cited } = read(DESCRIBED_CLUSTER);
  expect(resources).toMatchObject([{ kind: 'Cluster', group: 'cluster.x-k8s.io', partial: true }]);
  const [cluster] = resources;
  expect(cluster.body.metadata).toEqual({
    name: 'east',
    namespace: 'shop',
    finalizers: ['cluster.cluster.x-k8s.io'],
    generation: 4,
    labels: {},
  });
  expect(cluster.body.spec.topology).toEqual({
    variables: [{ name: 'vmClass', value: 'small' }],
    version: '1.30',
    workers: {
      machineDeployments: [
        { class: 'pool', name: 'first', replicas: 1 },
        { class: 'pool', metadata: { labels: { 'example.com/team': 'a' } }, name: 'Second_Pool' },
      ],
    },
  });
  expect(cluster.body.status.conditions).toEqual([
    { status: 'True', type: 'Ready' },
    {
      message: '* Machine a:\n  * NodeHealthy: gone\nError: it stopped',
      reason: 'Failed',
      status: 'False',
      type: 'TopologyReconciled',
    },
  ]);
  expect(cited(cluster, 'spec.topology.workers.machineDeployments.1.name')).toMatch(/Second_Pool/);
  expect(scanned).toEqual([]);
});

it.each([
  ['a margin', (text) => text.replaceAll(/^(?=.)/gm, '    ')],
  ['a frame', (text) => text.replaceAll(/^.*\n/gm, (line) => `│ ${line.trimEnd().padEnd(120)} │\n`)],
  ['no-break spaces', (text) => text.replaceAll('  ', '\u00a0 ')],
  ['text around it', (text) => `See this:\n${text}Any ideas?\n`],
])('reads the same with %s', (_, change) => {
  const text = `${DESCRIBED_POD}\n\n${DESCRIBED_CLUSTER}`;
  const bodies = ({ resources }) => resources.map(({ body }) => body);
  expect(bodies(read(change(text)))).toEqual(bodies(read(text)));
});

const NODE = `Taints:         a.example/b=c:NoSchedule
                d:NoExecute
Conditions:
  Type   Status   LastHeartbeatTime                LastTransitionTime               Reason  Message
  ----   ------   -----------------                ------------------               ------  -------
  Ready  Unknown  Tue, 03 Mar 2026 10:00:00 +0000  Tue, 03 Mar 2026 10:01:00 +0000  Silent  It stopped posting.
System Info:
  Kubelet Version:  v1.30.1`;

it.each([
  [
    'Node',
    'failing',
    NODE,
    {
      spec: { taints: [{ key: 'a.example/b', value: 'c', effect: 'NoSchedule' }, { key: 'd' }] },
      status: {
        conditions: [{ message: 'It stopped posting.', lastTransitionTime: '2026-03-03T10:01:00Z' }],
        nodeInfo: { kubeletVersion: 'v1.30.1' },
      },
    },
  ],
  [
    'Deployment',
    'failing',
    'Replicas:  2 desired | 2 updated | 2 total | 1 available | 1 unavailable\nPod Template:\n  Containers:\n   web:\n    Image:  web:2',
    { spec: { template: { spec: { containers: [{ name: 'web', image: 'web:2' }] } } } },
  ],
  [
    'ReplicaSet',
    'unknown',
    'Controlled By:  Deployment/n\nReplicas:     2 current / 2 desired\nPods Status:  2 Running / 0 Waiting / 0 Succeeded / 0 Failed',
    { spec: { replicas: 2 } },
  ],
  [
    'StatefulSet',
    'failing',
    'Replicas:     2 desired | 0 total\nPods Status:  0 Running / 0 Waiting / 0 Succeeded / 0 Failed',
    { status: { replicas: 0 } },
  ],
  [
    'DaemonSet',
    'failing',
    'Desired Number of Nodes Scheduled: 3\nNumber of Nodes Scheduled with Available Pods: 2',
    { status: { numberReady: 2 } },
  ],
  ['Job', 'healthy', 'Pods Statuses:  0 Active (0 Ready) / 1 Succeeded / 2 Failed', { status: { failed: 2 } }],
  [
    'PersistentVolumeClaim',
    'failing',
    'Namespace:  a\nStorageClass:  \nStatus:  Pending',
    { status: { phase: 'Pending' } },
  ],
  [
    'PersistentVolume',
    'healthy',
    'Status:  Bound\nClaim:  a/b\nReclaim Policy:  Delete\nMessage:  ',
    { spec: { claimRef: { namespace: 'a', name: 'b' } } },
  ],
  [
    'Service',
    'unknown',
    'Selector:  app=web\nType:  ClusterIP\nPort:  http  80/TCP\nPort:  <unset>  443/TCP',
    { spec: { ports: [{ name: 'http' }, { port: 443 }] } },
  ],
  [
    'ConfigMap',
    'unknown',
    '\nData\n====\na.yaml:\n----\napiVersion: v1\nName:  x\n\nb:\n----\nerror: 1\n\nBinaryData\n====\n\nEvents:  <none>',
    { data: { 'a.yaml': 'apiVersion: v1\nName:  x', b: 'error: 1' } },
  ],
  ['Secret', 'unknown', '\nType:  Opaque\n\nData\n====\nkey:  12 bytes', { type: 'Opaque', data: { key: null } }],
  [
    'PodDisruptionBudget',
    'unknown',
    'Min available:  1\nStatus:\n    Allowed disruptions:  0',
    { status: { disruptionsAllowed: 0 } },
  ],
])('knows a %s by its keys', (kind, health, text, body) => {
  const { resources, scanned } = read(`Name:  n\n${text}`);
  expect({ resources, scanned }).toMatchObject({ resources: [{ kind, name: 'n', body }], scanned: [] });
  expect(healthOf(kind, resources[0].body)).toBe(health);
});

it('reads events that were pasted alone, and tells equal ones apart', () => {
  const { resources } = read(`${EVENTS}${EVENTS.split('\n').at(-2)}`);
  expect(resources.map(({ body }) => body.reason)).toEqual(['Pulled', 'BackOff', 'BackOff']);
  expect(new Set(resources.map(({ name }) => name)).size).toBe(3);
});

it('takes the object of an excerpt from the command', () => {
  const { resources } = read(`$ kubectl describe md workers -n shop | tail\nStatus:\n  Phase:  ScalingUp\n${EVENTS}`);
  expect(resources[0]).toMatchObject({
    kind: 'MachineDeployment',
    name: 'workers',
    body: { status: { phase: 'ScalingUp' } },
  });
  expect(resources[1].body.involvedObject).toEqual({ kind: 'MachineDeployment', name: 'workers', namespace: 'shop' });
});

it('joins the lines of a wrapped event', () => {
  const { resources, scanned } = read(EVENTS.replace('is present', 'is\npresent'));
  expect([resources[0].body.message, resources[0].endLine, scanned]).toEqual(['Image is present', 5, []]);
});

it.each([
  DESCRIBED_POD,
  DESCRIBED_CLUSTER,
  `Name:  n\n${NODE}\n`,
  'Name:  n\nData\n====\na:\n----\n1\nEvents:  <none>\n',
])('never loses an error, wherever it falls: %#', (text) => {
  const lines = text.split('\n');
  const lost = [...lines.keys()].filter((index) => {
    const { resources, scanned } = read(lines.toSpliced(index, 0, 'Error from server: gone away').join('\n'));
    const said = resources.map(({ body }) => JSON.stringify([body.status, body.message, body.data]));
    return ![...said, ...scanned].join().includes('gone away');
  });
  expect(lost).toEqual([]);
});

it('leaves alone a list of keys that is no Kubernetes object', () => {
  expect(read('Name:   eth0\nSpeed:  1000\nStatus: down').sections).toEqual([]);
});

it('does not take a reference in an excerpt for the object', () => {
  const excerpt =
    '  Control Plane Ref:\n    Name:  east-cp\n  Infrastructure Ref:\n    API Version:  a.example/v1\n    Kind:  Thing';
  expect(read(`$ kubectl describe clusters | grep -A9 Ref\n${excerpt}`).names).toEqual([]);
});

it('does not call a set failing because an excerpt leaves out its pods', () => {
  const [{ kind, body }] = read('Name:      web-5d4f8b7c9\nReplicas:  2 current / 2 desired').resources;
  expect(healthOf(kind, body)).toBe('unknown');
});

it('takes year 1 for no time', () => {
  expect(timestampOf('Fri, 11 Feb 2022 19:17:20 +0100')).toBe('2022-02-11T18:17:20Z');
  expect(timestampOf('Mon, 01 Jan 0001 00:00:00 +0000')).toBeUndefined();
});
