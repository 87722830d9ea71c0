import type { Examples, JsonObject } from '../../../engine/model/index.ts';
import { REQUIRED } from './occupancy.ts';
import * as sample from './samples.ts';

const { cluster, node, pending, described, describedNode, manifest, LABELS_DIFFER } = sample;
const WORKERS = [node('rack-1', { disk: 'hdd', zone: 'east' }), node('rack-2', { disk: 'nvme', zone: 'west' })];
const DESCRIBED = [describedNode('rack-1', 'zone=east'), describedNode('rack-2', 'zone=west')];
const inZone = (operator: string, ...values: string[]): JsonObject => ({
  nodeAffinity: {
    [REQUIRED]: { nodeSelectorTerms: [{ matchExpressions: [{ key: 'zone', operator, values }] }] },
  },
});
const refused = (spec: JsonObject): ReturnType<typeof cluster> =>
  cluster(WORKERS, [pending('ledger-a', spec, `2 ${LABELS_DIFFER}.`)]);

export const NODE_SELECTOR_UNMATCHED: Examples = {
  matches: [
    {
      ...cluster(
        [node('rack-1', { 'kubernetes.io/hostname': undefined }, sample.tainted('team', 'maps')), node('rack-2')],
        [pending('ledger-a', { nodeSelector: { 'kubernetes.io/hostname': 'rack-1' } })],
      ),
      expect: {
        title: 'node rack-1 lacks that label, and also excludes the pod (taint team=maps:NoSchedule)',
        fix: 'kubectl label node rack-1 kubernetes.io/hostname=rack-1',
      },
    },
    {
      ...refused({ nodeSelector: { disk: 'ssd', zone: 'east' } }),
      expect: { title: 'selector disk=ssd of ledger-a matches no node: nodes have disk=hdd and disk=nvme' },
    },
    {
      ...refused({ nodeSelector: { disk: 'nvme', zone: 'east' } }),
      expect: { title: 'no node has all of these labels at once' },
    },
    {
      ...refused({ affinity: inZone('In', 'north', 'south') }),
      expect: { title: 'affinity "zone in (north, south)" of ledger-a leaves no node: nodes have zone=east' },
    },
    {
      ...cluster(
        [sample.CONTROL_PLANE, ...WORKERS],
        [pending('ledger-a', { affinity: inZone('NotIn', 'east', 'west') })],
      ),
      expect: { title: 'affinity "zone notin (east, west)" of ledger-a leaves no node' },
    },
    {
      ...refused({ nodeSelector: { disk: 'hdd' }, affinity: inZone('In', 'west') }),
      expect: { title: 'the nodes that meet it lack disk=hdd' },
    },
    {
      files: described(DESCRIBED, `2 ${LABELS_DIFFER}`, { selector: 'pool=batch' }),
      expect: { title: 'no node has the label pool', fix: 'kubectl label node' },
    },
    {
      files: { ...described(DESCRIBED, `2 ${LABELS_DIFFER}`), ...manifest(inZone('In', 'north')) },
      expect: { title: '"zone in (north)" of ledger', source: 'read from the manifest' },
    },
    {
      files: { ...described(DESCRIBED, `2 ${LABELS_DIFFER}`), ...manifest(inZone('In', 'north'), 'ledger:3') },
      expect: { cause: 'whose term is not in the bundle' },
    },
    {
      files: { ...described(DESCRIBED, `2 ${LABELS_DIFFER}`), ...manifest(inZone('In', 'east')) },
      expect: { cause: 'whose term is not in the bundle' },
    },
  ],
  ignores: [
    cluster(WORKERS, [pending('ledger-a', { nodeSelector: { disk: 'nvme' }, affinity: inZone('In', 'west') })]),
  ],
};
