import { type Check } from '../../../engine/model/index.ts';
import { findingsOf, type Teller } from '../scheduling/findings.ts';
import { termsText, volumeTermsOf } from '../scheduling/node-filters.ts';
import { cluster, node, pending } from '../scheduling/samples.ts';
import { AWAIT_NODE, changeWorkload, onPlatform } from '../scheduling/steps.ts';
import { namesOf } from '../scheduling/wording.ts';
import { LOOK } from '../shared/steps.ts';
import { claim, MOUNTS_CLAIM, onHost, storage, volume } from './samples.ts';

const tiedVolume: Teller = {
  takes: ({ obstacle }) => obstacle.constraint === 'volume',
  causeOf: ({ obstacle }) => [termsText(obstacle.against ? volumeTermsOf(obstacle.against.resource) : [])],
  tell(found) {
    const { obstacle, fits } = found;
    const inReach = fits.filter(
      ({ obstacles }) => !obstacles.some((it) => it.constraint === 'volume' && it.which === obstacle.which),
    );
    const rest = inReach.length > 0 ? 'where {{who}} may not run' : 'which no node has, so {{who}} cannot run';
    return {
      key: [],
      title: `Volume {{which}} is tied to nodes with {{terms}}, ${rest}`,
      cause:
        'Claim {{claim}} is bound to volume {{which}}, whose node affinity is {{terms}}. {{#inReach}}It can be used on {{inReach}}, but the pod or another of its volumes asks for other nodes.{{/inReach}}{{^inReach}}Its node was removed or renamed, or its label changed.{{/inReach}}',
      values: {
        claim: obstacle.asked?.resource.name,
        terms: termsText(obstacle.against ? volumeTermsOf(obstacle.against.resource) : []),
        inReach: namesOf(inReach.map((it) => it.node)),
      },
      steps: [
        { ...LOOK, text: "Read the volume's Node Affinity.", command: 'kubectl describe pv {{which}}' },
        { ...LOOK, text: 'Compare it with the nodes.', command: 'kubectl get nodes --show-labels' },
        ...(inReach.length > 0
          ? [changeWorkload(found, 'Let the pod follow its volume', 'Let the pod run on {{inReach}}.')]
          : [onPlatform('Recover the node', 'Recover the node that has the data, under its old name and labels.')]),
        onPlatform(
          'Move the data',
          'Restore the data to a new claim that the pod can reach. Keep the old claim until then: deleting it can erase the only copy.',
          'each application has its own backups.',
        ),
        AWAIT_NODE,
      ],
    };
  },
};

const boundOn = (host: string, nodeSelector = {}): ReturnType<typeof cluster> =>
  cluster(
    [node('rack-1', { pool: 'web' }), node('rack-2')],
    [pending('ledger-a', { ...MOUNTS_CLAIM, nodeSelector })],
    storage([claim({ volumeName: 'disk-1' }, 'Bound')], [volume('disk-1', onHost(host), 'Bound')]),
  );

export default {
  id: 'kubernetes/volume-node-affinity-conflict',
  analyze: (context) => findingsOf(context, tiedVolume),
  examples: {
    matches: [
      { ...boundOn('rack-9'), expect: { title: 'kubernetes.io/hostname in (rack-9), which no node has' } },
      { ...boundOn('rack-2', { pool: 'web' }), expect: { cause: 'It can be used on rack-2' } },
    ],
    ignores: [boundOn('rack-2')],
  },
} satisfies Check;
