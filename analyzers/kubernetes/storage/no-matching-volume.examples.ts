import type { ExampleInput, Examples, JsonObject } from '../../../engine/model/index.ts';
import { cluster, node, pending } from '../scheduling/samples.ts';
import { BY_HAND, claim, MOUNTS_CLAIM, onHost, storage, storageClass, volume } from './samples.ts';

const CLASSES = [storageClass('local', BY_HAND, 'WaitForFirstConsumer'), storageClass('fast', 'disk.example.com')];
const LOCAL = { storageClassName: 'local' };
const heldBy = (name: string): JsonObject => ({ claimRef: { namespace: 'books', name } });
const IN_USE = volume('disk-0', heldBy('mail-data'), 'Bound');

const asking = (spec: JsonObject, ...volumes: JsonObject[]): ExampleInput => ({
  files: storage([claim(spec, 'Pending')], volumes, CLASSES),
});

const withPodAndVolumeOn = (host: string): ExampleInput =>
  cluster(
    [node('rack-1', { pool: 'web' }), node('rack-2')],
    [pending('ledger-a', { ...MOUNTS_CLAIM, nodeSelector: { pool: 'web' } })],
    asking(LOCAL, volume('disk-1', { ...LOCAL, ...onHost(host) })).files,
  );

const TABLES = `$ kubectl get pvc -n books
NAME              STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
ledger-data       Pending                                                     9m
$ kubectl get pv
NAME     CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM   STORAGECLASS   REASON   AGE
disk-1   2Gi        RWO            Retain           Available                                   9m
`;
const REFUSED = `$ kubectl get events -n books
LAST SEEN   TYPE     REASON          OBJECT                              MESSAGE
12s         Normal   FailedBinding   persistentvolumeclaim/ledger-data   no persistent volumes available for this claim and no storage class is set
`;
const STATEFUL_SET = `$ kubectl get statefulsets -n books
NAME        READY   AGE
ledger-db   0/1     9m
`;
const SET_MANIFEST = `apiVersion: apps/v1
kind: StatefulSet
metadata: { name: ledger-db, namespace: books }
spec:
  volumeClaimTemplates:
    - metadata: { name: my }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 9Gi } } }
`;

export const NO_MATCHING_VOLUME: Examples = {
  matches: [
    {
      ...asking({}, IN_USE, volume('disk-1', { capacity: { storage: '4Gi' } })),
      expect: { title: 'asks for 5Gi, but volume disk-1 has a capacity of only 4Gi', other: 'disk-0 (bound to claim' },
    },
    {
      ...asking({ accessModes: ['ReadWriteMany'] }, volume('disk-1')),
      expect: { title: 'access mode ReadWriteMany, but volume disk-1 offers only ReadWriteOnce' },
    },
    {
      ...asking({ selector: { matchLabels: { tier: 'gold' } } }, volume('disk-1', {}, 'Available', { tier: 'iron' })),
      expect: { title: 'asks for tier=gold, but volume disk-1 has the labels tier=iron' },
    },
    { ...asking({ volumeMode: 'Block' }, volume('disk-1')), expect: { title: 'volume mode Block' } },
    { ...asking({}, volume('disk-1', LOCAL)), expect: { title: 'disk-1, has storage class local' } },
    { ...asking({}, IN_USE), expect: { title: 'is already bound to claim books/mail-data' } },
    { ...asking({}, volume('disk-1', heldBy('mail-data'))), expect: { title: 'is reserved for another claim' } },
    {
      ...asking({}, volume('disk-1', heldBy('ledger-data'), 'Released')),
      expect: { fix: '{"spec":{"claimRef":{"name":"ledger-data","namespace":"books","uid":null' },
    },
    { ...asking({ volumeName: 'disk-9' }, volume('disk-1')), expect: { title: 'disk-9, which does not exist' } },
    { ...asking({ volumeName: 'disk-0' }, IN_USE, volume('disk-1')), expect: { title: 'disk-0, the closest match' } },
    { ...asking({}), expect: { title: 'No volume without a storage class exists' } },
    { ...withPodAndVolumeOn('rack-2'), expect: { title: 'cannot use: kubernetes.io/hostname in (rack-2)' } },
    {
      files: { 'state.txt': TABLES, 'claim.json': JSON.stringify(claim()) },
      expect: { title: 'asks for 5Gi, but volume disk-1 has a capacity of only 2Gi', source: 'from its manifest' },
    },
    {
      files: {
        'state.txt': TABLES.replace('ledger-data   ', 'my-ledger-db-0') + STATEFUL_SET,
        'db.yaml': SET_MANIFEST,
      },
      expect: { title: 'Claim my-ledger-db-0 asks for 9Gi' },
    },
    { text: TABLES + REFUSED, expect: { title: 'a size, access mode or label that the free volume disk-1 lacks' } },
  ],
  ignores: [
    asking({}, IN_USE, volume('disk-1')),
    asking(LOCAL),
    asking({ storageClassName: 'fast' }, volume('disk-1')),
    asking({ selector: { matchLabels: { tier: 'gold' } } }, volume('disk-1', { ...LOCAL, ...heldBy('ledger-data') })),
    withPodAndVolumeOn('rack-1'),
    TABLES,
  ],
};
