import type { Analyzer, AnalyzerContext, Draft, StepSource } from '../../../engine/model/index.ts';
import { crane, craneEvents } from '../containers/examples.ts';
import { changePodTemplate, LOOK } from '../shared/steps.ts';
import { groupBy, ownerOf, workloadValues } from '../shared/workloads.ts';
import { ignoredPods, schedulerOf } from './unscheduled.ts';

const CITED = 5;

const REPAIR_SCHEDULER: StepSource[] = [
  {
    ...LOOK,
    text: 'See which scheduler the pod asks for.',
    command: "kubectl get pod -n {{namespace}} {{pod}} -o 'jsonpath={.spec.schedulerName}'",
  },
  { use: 'component-log', values: { component: 'kube-scheduler' } },
  {
    text: 'Fix what prevents that scheduler from running, or from becoming the leader.',
    runOn: 'platform',
    risk: 'changes',
    byHand: 'the pod shows only that no scheduler handled it, not why.',
  },
  {
    ...LOOK,
    text: 'Check that the pod gets a node.',
    command: 'kubectl wait -n {{namespace}} pod/{{pod}} --for=condition=PodScheduled --timeout=2m',
  },
];

const useDefaultScheduler = (kind: string): StepSource[] =>
  changePodTemplate(
    kind,
    'If {{scheduler}} should be there, start it instead. Otherwise move the pods to the default scheduler.',
    { schedulerName: 'default-scheduler' },
  );

function analyze({ bundle }: AnalyzerContext): Draft[] {
  return bundle.snapshots().flatMap((snapshot) =>
    groupBy(ignoredPods(snapshot), (pod) => [schedulerOf(pod)]).map((pods): Draft => {
      const [pod] = pods;
      const scheduler = schedulerOf(pod);
      const owner = ownerOf(snapshot, pod);
      // `describe` does not show which scheduler a pod asks for.
      const isDefault = scheduler === 'default-scheduler';
      return {
        key: [snapshot.cluster ?? '', scheduler],
        title: `No scheduler has looked at ${pods.length > 1 ? '{{count}} pods' : 'pod {{pod}}'}: ${isDefault ? `${pod.partial ? 'its scheduler' : 'kube-scheduler'} is not running, or is stuck` : 'the scheduler {{scheduler}} is not running'}`,
        subject: 'Scheduler {{scheduler}}',
        cause:
          'Pod {{pod}} is Pending with no node and no PodScheduled condition. A scheduler that finds no node says so at once, so none has seen it. The scheduler that it asks for is down or has no leader, or the pod gives a wrong schedulerName.',
        values: { ...workloadValues(owner), scheduler, pod: pod.name, count: String(pods.length) },
        confidence: 'likely',
        verdict: { state: 'active', reason: 'The pod still has no node.', backed: true },
        about: pods,
        evidence: pods.slice(0, CITED).map((it) => bundle.cite(it, isDefault ? 'status.phase' : 'spec.schedulerName')),
        steps: isDefault ? REPAIR_SCHEDULER : useDefaultScheduler(owner.kind),
      };
    }),
  );
}

const CONTAINERS = [{ name: 'hoist' }];
const EVENTS = craneEvents(['Noted', 'nothing to tell']);

export default {
  id: 'kubernetes/pod-ignored-by-scheduler',
  title: 'No scheduler looks at a pod',
  description: 'A pod has been Pending for a while, and no scheduler has either scheduled or rejected it.',
  severity: 'error',
  symptom: true,
  down: 'scheduler',
  analyze,
  source: 'kubernetes/kubernetes pkg/scheduler/schedule_one.go',
  examples: {
    matches: [
      {
        text: crane({ containers: CONTAINERS, schedulerName: 'foreman' }, { phase: 'Pending' }) + EVENTS,
        expect: { title: 'the scheduler foreman is not running', fix: '"schedulerName":"default-scheduler"' },
      },
    ],
    ignores: [
      crane({ containers: CONTAINERS }, { phase: 'Pending', conditions: [{ type: 'PodScheduled', status: 'False' }] }) +
        EVENTS,
    ],
  },
} satisfies Analyzer;
