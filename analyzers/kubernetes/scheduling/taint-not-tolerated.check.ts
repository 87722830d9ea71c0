import { listAt, numberAt, podSpecOf, textAt, type Check, type Json } from '../../../engine/model/index.ts';
import { CONTROL_PLANE_ROLE } from './choice.ts';
import { findingsOf, type Case, type Teller } from './findings.ts';
import { isOnlyControlPlane } from './only-control-plane-nodes.check.ts';
import * as sample from './samples.ts';
import { AWAIT_NODE, changeWorkload, LIST_TAINTS, onNodes } from './steps.ts';

const USUAL_SECONDS = 300;

/** A patch replaces the whole list. A pod has two more than its template, which admission gives to every pod. */
function withToleration({ snapshot, owner, waiting }: Case, toleration: object): object {
  const workload = snapshot.find(owner);
  const template = workload && !workload.partial ? podSpecOf(workload) : undefined;
  const isUsual = (it: Json): boolean =>
    /^node\.kubernetes\.io\/(?:not-ready|unreachable)$/.test(textAt(it, 'key') ?? '') &&
    numberAt(it, 'tolerationSeconds') === USUAL_SECONDS;
  const held = template
    ? listAt(template.value, 'tolerations')
    : listAt(waiting.pod.body, 'spec.tolerations').filter((it) => !isUsual(it));
  return { tolerations: [...held, toleration] };
}

const taint: Teller = {
  takes: (unplaced) => unplaced.obstacle.constraint === 'taint' && !isOnlyControlPlane(unplaced),
  causeOf: ({ obstacle }) => [obstacle.which],
  tell(found) {
    const [key = '', value, effect] = ['key', 'value', 'effect'].map((it) => textAt(found.obstacle.rule, it));
    const toleration = { key, ...(value ? { operator: 'Equal', value } : { operator: 'Exists' }), effect };
    const remove = onNodes(found, {
      route: 'The taint is no longer needed',
      text: 'Remove it, which allows all pods on {{nodes}}. If a node pool sets it, remove it there too.',
      command: 'kubectl taint nodes NODES {{which}}-',
      runOn: 'cluster',
      risk: 'changes',
    });
    const have = found.nearest.length > 1 ? 'Nodes {{nodes}} have' : 'Node {{nodes}} has';
    return {
      key: [key],
      title: `${have} the taint {{which}}, which the pods of {{who}} do not tolerate`,
      cause: `${have} the taint {{which}}, and no other node is a closer match for the pod. A taint keeps off every pod that has no toleration for it.`,
      values: { toleration: JSON.stringify(toleration) },
      nodeFault: `tainted ${found.obstacle.which}`,
      steps: [
        LIST_TAINTS,
        changeWorkload(
          found,
          'The pod belongs on those nodes',
          'Add {{toleration}} to its tolerations.',
          withToleration(found, toleration),
        ),
        ...(CONTROL_PLANE_ROLE.test(key) ? [] : [remove]),
        AWAIT_NODE,
      ],
    };
  },
};

const { cluster, node, pending, described, describedNode, asking, tainted } = sample;
const RESERVED = node('rack-1', { pool: 'batch' }, tainted('team', 'maps'), { 'example.com/gpu': '1' });
const tolerating = (value: string): ReturnType<typeof cluster> =>
  cluster([sample.CONTROL_PLANE, RESERVED], [pending('ledger-a', { tolerations: [{ key: 'team', value }] })]);

export default {
  id: 'kubernetes/taint-not-tolerated',
  analyze: (context) => findingsOf(context, taint),
  examples: {
    matches: [
      { ...tolerating('mail'), expect: { fix: 'kubectl taint nodes rack-1 team=maps:NoSchedule-' } },
      {
        ...cluster([RESERVED, node('rack-2')], [pending('ledger-a', asking({ 'example.com/gpu': '1' }))]),
        expect: { title: 'Node rack-1 has the taint team=maps:NoSchedule' },
      },
      {
        files: described(
          [describedNode('rack-1', 'pool=batch', 'team=maps:NoSchedule'), describedNode('rack-2', 'pool=web')],
          `1 node(s) had untolerated taint {team: maps}, 1 ${sample.LABELS_DIFFER}`,
          { selector: 'pool=batch' },
        ),
        expect: { fix: '{"key":"team","operator":"Equal","value":"maps","effect":"NoSchedule"}' },
      },
    ],
    ignores: [
      tolerating('maps'),
      cluster([node('rack-1', {}, tainted('node.kubernetes.io/unreachable'))], [pending('ledger-a', {})]),
    ],
  },
} satisfies Check;
