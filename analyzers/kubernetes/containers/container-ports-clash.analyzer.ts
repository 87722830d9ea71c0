import {
  partsAt,
  podSpecOf,
  textAt,
  wholeOf,
  type Analyzer,
  type AnalyzerContext,
  type Draft,
  type Part,
  type Resource,
} from '../../../engine/model/index.ts';
import { lastWordsOf } from '../general/last-words.ts';
import { changePodTemplate, LOOK } from '../shared/steps.ts';
import { groupBy, ownerKey, ownerOf, workloadValues } from '../shared/workloads.ts';
import { crane, running } from './examples.ts';

const IN_USE = /already in use|EADDRINUSE|BindException|Address in use/i;

interface Use {
  container: string;
  port: Part;
}

function draftFor({ bundle, errors }: AnalyzerContext, pods: [Resource, ...Resource[]]): Draft[] {
  const [pod] = pods;
  const spec = podSpecOf(pod);
  const containers = spec ? partsAt(spec, 'containers') : [];
  const statuses = partsAt(wholeOf(pod), 'status.containerStatuses').map(({ value }) => value);
  const loser = textAt(
    statuses.find(
      (it) => it.ready === false && (it.lastState ?? textAt(it, 'state.terminated.reason')) && it.restartCount !== 0,
    ),
    'name',
  );
  if (containers.length < 2 || !loser) return [];
  const uses = containers.flatMap((it) =>
    partsAt(it, 'ports').map((port): Use => ({ container: textAt(it.value, 'name') ?? '', port })),
  );
  const numberOf = ({ port }: Use): string => textAt(port.value, 'containerPort') ?? '';
  const sameAs = (a: Use, b: Use): boolean =>
    numberOf(a) === numberOf(b) && (a.port.value.protocol ?? 'TCP') === (b.port.value.protocol ?? 'TCP');
  const words = lastWordsOf(bundle, pod, loser);
  const said = words && errors.read(words.message).message;
  const logged = said && IN_USE.test(said.text) ? said : undefined;
  const own = uses.filter(({ container }) => container === loser);
  const taken = uses.find(
    (use) =>
      use.container !== loser &&
      (own.some((it) => sameAs(it, use)) || new RegExp(`\\b${Number(numberOf(use))}\\b`).test(logged?.text ?? '')),
  );
  // Two containers may declare one port, and only one use it.
  if (!taken || (words?.isFailure && !logged)) return [];
  const owner = ownerOf(bundle.snapshotOf(pod.cluster), pod);
  const cited = [taken, ...own.filter((it) => sameAs(it, taken))];
  return [
    {
      key: [pod.cluster ?? '', pod.namespace ?? '', owner.name, numberOf(taken)],
      title: 'Containers {{loser}} and {{holder}} of {{workload}} both use port {{port}}, so {{loser}} cannot start',
      subject: '{{owner}}',
      cause:
        'The containers of a pod share one address, so only one can listen on a port. {{holder}} has port {{port}}, and {{loser}} finds it already in use and stops.',
      values: { ...workloadValues(owner), pod: pod.name, loser, holder: taken.container, port: numberOf(taken) },
      confidence: logged ? 'confirmed' : 'likely',
      verdict: {
        state: 'active',
        reason: "The pod's status shows it restarting.",
        backed: true,
        cite: () => bundle.citeState(pod),
      },
      about: pods,
      replaces: ['kubernetes/host-port-in-use'],
      evidence: [
        ...cited.map(({ port }) => bundle.cite(pod, [...port.path, 'containerPort'])),
        ...(logged ? [bundle.quote(logged)] : []),
      ],
      steps: [
        {
          ...LOOK,
          text: 'Read why it stops.',
          command: 'kubectl logs -n {{namespace}} {{pod}} -c {{loser}} --previous --tail=30',
        },
        ...changePodTemplate(
          owner.kind,
          "Remove one of the two containers, or move it to another port. Change the program's own setting too: containerPort alone changes nothing.",
        ),
      ],
    },
  ];
}

function analyze(context: AnalyzerContext): Draft[] {
  return context.bundle
    .snapshots()
    .flatMap((snapshot) => groupBy(snapshot.objects('Pod', { health: 'failing' }), (pod) => [ownerKey(snapshot, pod)]))
    .flatMap((pods) => draftFor(context, pods));
}

const bundleWith = (containerPort: number, log: string): Record<string, string> => ({
  'pods.txt': crane(
    {
      containers: [
        { name: 'hoist', ports: [{ containerPort: 7400 }] },
        { name: 'gauge', ports: [{ containerPort }] },
      ],
    },
    running(
      { name: 'hoist', ready: true },
      { name: 'gauge', ready: false, restartCount: 4, lastState: { terminated: { exitCode: 1 } } },
    ),
  ),
  'depot/crane-0/gauge.log': `${log}\n`,
});
const BIND = 'error: listen tcp :7400: bind: address already in use';

export default {
  id: 'kubernetes/container-ports-clash',
  title: 'Two containers of one pod use the same port',
  description: 'The containers of a pod share one address, so the second to listen on a port stops.',
  severity: 'error',
  explains: ['kubernetes/host-port-in-use'],
  analyze,
  source: 'kubernetes/website content/en/docs/concepts/workloads/pods/_index.md',
  examples: {
    matches: [
      { files: bundleWith(7400, 'starting'), expect: { title: 'gauge and hoist of crane both use port 7400' } },
      { files: bundleWith(9100, BIND), expect: { title: 'both use port 7400' } },
    ],
    ignores: [{ files: bundleWith(9100, 'starting') }, { files: bundleWith(7400, 'error: no licence file') }],
  },
} satisfies Analyzer;
