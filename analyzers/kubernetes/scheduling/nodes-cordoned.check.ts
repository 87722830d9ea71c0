import { type Check } from '../../../engine/model/index.ts';
import { LOOK } from '../shared/steps.ts';
import { findingsOf, type Teller } from './findings.ts';
import * as sample from './samples.ts';
import { AWAIT_NODE, onNodes } from './steps.ts';

const cordon: Teller = {
  takes: ({ obstacle }) => obstacle.constraint === 'cordon',
  causeOf: () => [],
  tell(found) {
    const are = found.nearest.length > 1 ? 'Nodes {{nodes}} are' : 'Node {{nodes}} is';
    return {
      key: [],
      title: `${are} cordoned, and no other node can run {{who}}`,
      cause: `${are} marked unschedulable (SchedulingDisabled). A drain, upgrade or maintenance is in progress, or ended without an uncordon.`,
      nodeFault: 'cordoned',
      steps: [
        {
          ...LOOK,
          text: 'List the cordoned nodes.',
          command: 'kubectl get nodes --field-selector spec.unschedulable=true',
        },
        onNodes(found, {
          text: 'When you are sure that no maintenance or upgrade is in progress there, uncordon {{nodes}}.',
          command: 'kubectl uncordon NODES',
          runOn: 'cluster',
          risk: 'changes',
        }),
        AWAIT_NODE,
      ],
    };
  },
};

const { cluster, node, pending, described, describedNode, asking, LABELS_DIFFER } = sample;
const CORDONED = { unschedulable: true };
const HEAD = node('head-1', { 'node-role.kubernetes.io/control-plane': '' }, CORDONED);

export default {
  id: 'kubernetes/nodes-cordoned',
  analyze: (context) => findingsOf(context, cordon),
  examples: {
    matches: [
      {
        ...cluster(
          [HEAD, node('rack-1', {}, CORDONED), node('rack-2', {}, CORDONED)],
          [pending('ledger-a', {}, '3 node(s) were unschedulable.')],
        ),
        expect: { title: 'Nodes rack-1 and rack-2 are cordoned', fix: 'kubectl uncordon rack-1 rack-2' },
      },
      {
        files: described(
          [describedNode('rack-1', 'pool=batch', '<none>', true), describedNode('rack-2', 'pool=web')],
          `1 node(s) were unschedulable, 1 ${LABELS_DIFFER}`,
          { selector: 'pool=batch' },
        ),
        expect: { title: 'Node rack-1 is cordoned, and no other node can run ledger' },
      },
    ],
    ignores: [
      cluster(
        [HEAD, node('rack-1')],
        [pending('ledger-a', { nodeSelector: { pool: 'batch' } }, `1 node(s) were unschedulable, 1 ${LABELS_DIFFER}.`)],
      ),
      cluster([node('rack-1', {}, CORDONED), node('rack-2')], [pending('ledger-a', asking({ cpu: '1' }))]),
    ],
  },
} satisfies Check;
