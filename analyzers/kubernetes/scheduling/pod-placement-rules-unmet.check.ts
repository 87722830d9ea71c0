import { listAt, podSpecOf, textAt, type Check, type JsonObject } from '../../../engine/model/index.ts';
import { LOOK } from '../shared/steps.ts';
import { ownerOf } from '../shared/workloads.ts';
import { findingsOf, onNearest, type Case, type Teller } from './findings.ts';
import type { Constraint } from './obstacle.ts';
import { REQUIRED } from './occupancy.ts';
import { cluster, described, describedNode, manifest, node, pending, running } from './samples.ts';
import { AWAIT_NODE, changeWorkload, makeOwnRoom, onPlatform } from './steps.ts';
import { labelsOf } from './waiting-pod.ts';
import { namesOf } from './wording.ts';

const PROSE: Partial<Record<Constraint, { title: string; cause: string }>> = {
  'pod anti-affinity': {
    title:
      'The pod anti-affinity of {{who}} leaves no node{{#which}}: each {{domain}} that it may use already runs a pod with {{which}}{{/which}}',
    cause:
      'The pod must not share a {{domain|or:node or zone}} with {{#which}}a pod that has {{which}}{{/which}}{{^which}}certain pods{{/which}}{{#others}}, such as {{others}}{{/others}}. There are more replicas than places for them, the term selects more pods than was meant, or a rolling update needs a spare place for its extra pod.',
  },
  'anti-affinity of others': {
    title:
      'The pod anti-affinity of {{holders|or:pods already scheduled}} keeps {{who}} off the nodes that could run it',
    cause:
      'Pods already scheduled{{#others}}, such as {{others}},{{/others}} refuse to share a {{domain|or:node or zone}} with {{#which}}a pod that has {{which}}{{/which}}{{^which}}this pod{{/which}}.',
  },
  'pod affinity': {
    title:
      'The pod affinity of {{who}} leaves no node{{#which}}: no {{domain}} that it may use runs a pod with {{which}}{{/which}}',
    cause:
      'The pod must share a {{domain|or:node or zone}} with {{#which}}a pod that has {{which}}{{/which}}{{^which}}certain pods{{/which}}. Those pods are not running, have other labels, or are where this pod cannot go.',
  },
  'topology spread': {
    title:
      'The topology spread constraint of {{who}} leaves no node{{#which}}: each {{domain}} that it may use would exceed maxSkew {{skew}}{{/which}}',
    cause:
      'Pods{{#which}} with {{which}}{{/which}} must be spread evenly{{#topologyKey}} over {{topologyKey}}{{/topologyKey}}, and the places that have the fewest cannot run this one. Tainted and cordoned nodes count as places unless nodeTaintsPolicy is Honor.',
  },
};

const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';

const UNLABELLED = {
  title: 'The {{rule}} rule of {{who}} needs the node label {{topologyKey}}, which the nodes that could run it lack',
  cause: 'A node that lacks the label named as topologyKey never meets the rule, and {{nodes}} lack it.',
};

function proseOf({ obstacle, nearest }: Case): { title: string; cause: string } {
  const key = textAt(obstacle.rule, 'topologyKey');
  const isUnlabelled = key && nearest.every((it) => textAt(labelsOf(it.node), [key]) === undefined);
  return (isUnlabelled ? undefined : PROSE[obstacle.constraint]) ?? UNLABELLED;
}

/** The same rules as wishes. Both lists are replaced whole, so it takes the workload's own template. */
function softened({ snapshot, owner, obstacle: { constraint } }: Case): object | undefined {
  const workload = snapshot.find(owner);
  const spec = workload && !workload.partial ? podSpecOf(workload)?.value : undefined;
  if (!spec) return undefined;
  if (constraint === 'topology spread') {
    const all = listAt(spec, 'topologySpreadConstraints');
    return {
      topologySpreadConstraints: all.map((it) => ({
        topologyKey: textAt(it, 'topologyKey'),
        whenUnsatisfiable: 'ScheduleAnyway',
      })),
    };
  }
  const side = constraint === 'pod affinity' ? 'podAffinity' : 'podAntiAffinity';
  const wishes = listAt(spec, ['affinity', side, REQUIRED]).map((podAffinityTerm) => ({
    weight: 100,
    podAffinityTerm,
  }));
  return {
    affinity: {
      [side]: { [REQUIRED]: null, [PREFERRED]: [...listAt(spec, ['affinity', side, PREFERRED]), ...wishes] },
    },
  };
}

const placementRule: Teller = {
  takes: ({ obstacle }) => obstacle.constraint in PROSE,
  causeOf: ({ obstacle }, owner) => [obstacle.constraint, owner.namespace ?? '', owner.kind, owner.name],
  tell(found) {
    const { obstacle, owner, snapshot } = found;
    const topologyKey = textAt(obstacle.rule, 'topologyKey');
    const others = onNearest(found).flatMap(({ against }) =>
      against?.resource.kind === 'Pod' ? against.resource : [],
    );
    const soften = `Unless the rule only selects the wrong pods, make it ${obstacle.constraint === 'topology spread' ? 'ScheduleAnyway' : 'preferred'}, and accept that pods may then run where it did not allow them.`;
    return {
      ...proseOf(found),
      key: [owner.namespace ?? '', owner.name],
      values: {
        rule: obstacle.constraint,
        topologyKey,
        domain: topologyKey === 'kubernetes.io/hostname' ? 'node' : topologyKey?.split('/').pop(),
        skew: textAt(obstacle.rule, 'maxSkew'),
        others: namesOf(others),
        holders: namesOf(
          others.map((pod) => ownerOf(snapshot, pod)),
          2,
        ),
      },
      steps: [
        {
          ...LOOK,
          text: 'See where the pods run, and their labels.',
          command: 'kubectl get pods -n {{namespace}} -o wide --show-labels',
        },
        ...(obstacle.constraint === 'pod anti-affinity' ? makeOwnRoom(found) : []),
        ...(obstacle.constraint === 'anti-affinity of others'
          ? [
              {
                route: 'Relax the rule',
                text: `Change {{holders|or:the workload that has the rule}}, which replaces its pods. ${soften}`,
                byHand: 'the rule belongs to another workload, whose owner must decide.',
                runOn: 'cluster',
                risk: 'disruptive',
              } as const,
            ]
          : [
              {
                ...changeWorkload(found, 'Relax the rule', soften, softened(found)),
                ...(obstacle.constraint === 'pod anti-affinity' && {
                  expect:
                    'Old pods keep the old rule. If they leave the new ones no node, scale it to 0 and back, which is an outage.',
                }),
              },
            ]),
        onPlatform(
          'Keep the rule',
          obstacle.constraint === 'pod affinity'
            ? 'Start the pods that it must run beside, or give the nodes the label named as topologyKey.'
            : 'Add or label a node that meets it.',
        ),
        AWAIT_NODE,
      ],
    };
  },
};

const HOST = 'kubernetes.io/hostname';
const RACKS = [node('rack-1', { zone: 'east' }), node('rack-2', { zone: 'east' })];
const LEDGERS = [running('ledger-a', 'rack-1'), running('ledger-b', 'rack-2')];
const term = (app: string, topologyKey: string): JsonObject => ({
  labelSelector: { matchLabels: { app } },
  topologyKey,
});
const rule = (side: string, app: string, key = HOST): JsonObject => ({
  affinity: { [side]: { [REQUIRED]: [term(app, key)] } },
});
const spread = (key: string, nodeTaintsPolicy?: string): JsonObject => ({
  topologySpreadConstraints: [
    { ...term('ledger', key), maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule', nodeTaintsPolicy },
  ],
});
const WITH_HEAD = [
  ...RACKS,
  node('head-1', {}, { taints: [{ key: 'node-role.kubernetes.io/control-plane', effect: 'NoSchedule' }] }),
];

export default {
  id: 'kubernetes/pod-placement-rules-unmet',
  analyze: (context) => findingsOf(context, placementRule),
  examples: {
    matches: [
      {
        ...cluster(RACKS, [...LEDGERS, pending('ledger-c', rule('podAntiAffinity', 'ledger'))]),
        expect: {
          title: 'each node that it may use already runs a pod with app=ledger',
          pods: 'ledger-a and ledger-b',
        },
      },
      {
        ...cluster(RACKS, [
          running('mail-a', 'rack-1', rule('podAntiAffinity', 'ledger', 'zone')),
          pending('ledger-c', {}),
        ]),
        expect: { title: 'anti-affinity of mail-a keeps ledger-c off' },
      },
      {
        ...cluster(RACKS, [
          pending('ledger-c', rule('podAffinity', 'cache'), "2 node(s) didn't match pod affinity rules."),
        ]),
        expect: { title: 'The pod affinity of ledger-c leaves no node' },
      },
      {
        ...cluster(WITH_HEAD, [...LEDGERS, pending('ledger-c', spread(HOST))]),
        expect: { title: 'exceed maxSkew 1' },
      },
      { ...cluster(RACKS, [pending('ledger-c', spread('room'))]), expect: { title: 'needs the node label room' } },
      {
        files: {
          ...described([describedNode('rack-1', 'zone=east')], "1 node(s) didn't match pod anti-affinity rules"),
          ...manifest({}),
        },
        expect: { title: 'The pod anti-affinity of ledger leaves no node' },
      },
    ],
    ignores: [
      cluster(RACKS, [running('ledger-a', 'rack-1'), pending('ledger-c', rule('podAntiAffinity', 'ledger'))]),
      cluster(RACKS, [pending('ledger-c', rule('podAffinity', 'ledger'))]),
      cluster(WITH_HEAD, [...LEDGERS, pending('ledger-c', spread(HOST, 'Honor'))]),
    ],
  },
} satisfies Check;
