import {
  numberAt,
  partsAt,
  stateOf,
  textAt,
  wholeOf,
  workloadOf,
  type Analyzer,
  type AnalyzerContext,
  type Draft,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { lastWordsOf } from '../general/last-words.ts';
import { forUnknownError, LOOK } from '../shared/steps.ts';
import { groupBy, ownerKey, ownerOf, workloadValues } from '../shared/workloads.ts';
import { listed, named } from './examples.ts';

const DAY = 86_400_000;

/** A failed pod is kept until someone deletes it, long after another has done its work. */
function isSuperseded(snapshot: Snapshot, pod: Resource): boolean {
  const workload = workloadOf(snapshot, pod);
  // A static pod that runs once, such as an installer, is owned by nothing that tells how it went on.
  if (!workload) return (snapshot.ageOf(pod) ?? 0) > DAY;
  const health = snapshot.find(workload)?.health;
  const age = snapshot.ageOf(pod) ?? Infinity;
  const isLater = (it: Resource): boolean => it.health === 'healthy' && (snapshot.ageOf(it) ?? 0) <= age;
  return health === 'healthy' || snapshot.podsOf(workload).some(isLater);
}

function draftFor({ bundle, errors }: AnalyzerContext, snapshot: Snapshot, pods: [Resource, ...Resource[]]): Draft {
  const [pod = pods[0]] = pods.toSorted((a, b) => (snapshot.ageOf(a) ?? 0) - (snapshot.ageOf(b) ?? 0));
  const owner = ownerOf(snapshot, pod);
  const stopped = ['status.initContainerStatuses', 'status.containerStatuses']
    .flatMap((list) => partsAt(wholeOf(pod), list))
    .find(({ value }) => numberAt(value, 'state.terminated.exitCode'))?.value;
  const words = lastWordsOf(bundle, pod, textAt(stopped, 'name'));
  const said = words?.isFailure
    ? words.message
    : (textAt(pod.body, 'status.message') ?? textAt(stopped, 'state.terminated.message'));
  const draft: Draft = {
    key: [snapshot.cluster ?? '', pod.namespace ?? '', owner.name],
    title: `${pods.length > 1 ? '{{count}} pods of {{workload}} have' : 'Pod {{pod}} has'} failed${said ? '' : ': {{state}}'}`,
    subject: '{{owner}}',
    cause:
      'Pod {{pod}} has ended in the phase Failed{{#exitCode}} with exit code {{exitCode}}{{/exitCode}}, and no later pod has done its work.',
    values: {
      ...workloadValues(owner),
      pod: pod.name,
      count: String(pods.length),
      exitCode: textAt(stopped, 'state.terminated.exitCode'),
      state: stateOf(pod),
    },
    confidence: 'likely',
    verdict: { state: 'active', reason: 'Its status says so.', backed: true },
    about: pods,
    evidence: [bundle.citeState(pod)],
    steps: [
      { use: 'describe-pod' },
      { ...LOOK, text: 'Read its log.', command: 'kubectl logs -n {{namespace}} {{pod}} --all-containers --tail=60' },
      forUnknownError(
        'Fix what the message reports in {{owner}}, and run it again.',
        'the fix depends on why it failed.',
      ),
    ],
  };
  return said ? errors.leadWith(draft, errors.read(said)) : draft;
}

function analyze(context: AnalyzerContext): Draft[] {
  return context.bundle.snapshots().flatMap((snapshot) => {
    const failed = snapshot
      .objects('Pod', { health: 'failing' })
      .filter(({ body }) => textAt(body, 'status.phase') === 'Failed' && textAt(body, 'status.reason') !== 'Evicted')
      .filter((pod) => !isSuperseded(snapshot, pod));
    return groupBy(failed, (pod) => [ownerKey(snapshot, pod)]).map((pods) => draftFor(context, snapshot, pods));
  });
}

const podOfJob = (name: string, phase: string): object => ({
  metadata: named(name, { ownerReferences: [{ kind: 'Job', name: 'stocktake' }] }),
  status: {
    phase,
    containerStatuses: [{ name: 'count', state: { terminated: { exitCode: phase === 'Failed' ? 3 : 0 } } }],
  },
});

export default {
  id: 'kubernetes/pod-failed',
  title: 'A pod has ended in the phase Failed',
  description: 'A pod has failed and no later one has done its work. The finding quotes the reason from its log.',
  severity: 'warning',
  symptom: true,
  explains: ['kubernetes/job-failed'],
  analyze,
  source: 'kubernetes/website content/en/docs/concepts/workloads/pods/pod-lifecycle.md',
  examples: {
    matches: [
      {
        files: {
          'pods.txt': listed('Pod', podOfJob('stocktake-a', 'Failed')),
          'depot/stocktake-a/count.log': 'error: bin 9 is locked\n',
        },
        expect: { title: 'stocktake-a has failed: bin 9 is locked' },
      },
    ],
    ignores: [listed('Pod', podOfJob('stocktake-a', 'Failed'), podOfJob('stocktake-b', 'Succeeded'))],
  },
} satisfies Analyzer;
