import { type Check } from '../../../engine/model/index.ts';
import { findingsOf, type Teller } from './findings.ts';
import { allocatableOf } from './node-filters.ts';
import { cluster, node, pending, running } from './samples.ts';
import { AWAIT_NODE, onPlatform, SEE_ALLOCATED } from './steps.ts';
import { listed } from './wording.ts';

const podLimit: Teller = {
  takes: ({ obstacle }) => obstacle.constraint === 'request' && obstacle.which === 'pods',
  causeOf: () => [],
  tell: (found) => ({
    key: [],
    title: 'The nodes that could run {{who}} already run their maximum number of pods{{#most}} ({{most}}){{/most}}',
    cause: 'Each kubelet runs at most maxPods pods, whatever CPU and memory are left. That many are on {{nodes}}.',
    values: { most: listed(found.nearest.flatMap((it) => allocatableOf(it.node, 'pods')?.toString() ?? [])) },
    steps: [
      SEE_ALLOCATED,
      onPlatform('Add nodes', 'Add a node to the pool that the pod may use, or remove workloads that are not needed.'),
      {
        ...onPlatform(
          'Raise the limit',
          "Raise maxPods only if each node's pod address range has room. That restarts kubelets or replaces nodes.",
        ),
        risk: 'disruptive',
      },
      AWAIT_NODE,
    ],
  }),
};

const holding = (pods: string): ReturnType<typeof cluster> =>
  cluster(
    [node('rack-1', {}, {}, { pods })],
    [running('mail-a', 'rack-1'), running('mail-b', 'rack-1'), pending('ledger-a', {})],
  );

export default {
  id: 'kubernetes/node-pod-limit-reached',
  analyze: (context) => findingsOf(context, podLimit),
  examples: {
    matches: [{ ...holding('2'), expect: { title: 'maximum number of pods (2)' } }],
    ignores: [holding('3')],
  },
} satisfies Check;
