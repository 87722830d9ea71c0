import {
  conditionOf,
  labelOf,
  numberAt,
  textAt,
  workloadOf,
  type Analyzer,
  type AnalyzerContext,
  type BundleView,
  type Draft,
  type Evidence,
  type Resource,
  type StepSource,
  type StepTemplate,
} from '../../../engine/model/index.ts';
import { forUnknownError, LOOK } from '../shared/steps.ts';
import { crashesIn, terminationOf, type Crash } from './crashes.ts';
import { lastWordsOf } from './last-words.ts';
import { rolloutValues } from '../shared/workloads.ts';

const CITED_PODS = 5;
/** What a controller adds to a pod's name. It has no vowels, so that it spells nothing. */
const GENERATED_SUFFIX = /(?:-[b-df-hj-np-tv-z2-9]{8,10})?-[b-df-hj-np-tv-z2-9]{5}$/;

const EXIT_CODES: Record<number, string> = {
  0: 'it exits without error, but its pod always restarts it',
  126: 'its command cannot be executed',
  127: 'its command was not found',
  137: 'it was killed, because memory ran out or after a failed probe',
  139: 'a segmentation fault',
  143: 'it was told to stop, for example after a failed liveness probe',
};

const READ_LOG: StepTemplate = {
  ...LOOK,
  text: 'Read the log of the last run.',
  command:
    'kubectl logs -n {{namespace}} {{pod}}{{#container}} -c {{container}}{{/container}}{{^container}} --all-containers{{/container}} --previous --tail=60',
};
const CORRECT =
  'Fix what the message reports: in {{owner|or:whatever defines the pod}}, in its configuration, or in a service that it needs.';

function citeStatus(bundle: BundleView, { shown }: Crash): Evidence[] {
  if (!shown) return [];
  const field =
    ['state.waiting.reason', 'state.terminated.reason'].find((it) => textAt(shown.status, it)) ?? 'restartCount';
  return [bundle.cite(shown.pod, [...shown.path, ...field.split('.')])];
}

/** Going back comes first while the newest revision has never been fully up. */
function stepsFor(workload: Resource | undefined): StepSource[] {
  const { kind, body } = workload ?? {};
  const revision = textAt(body, ['metadata', 'annotations', 'deployment.kubernetes.io/revision']);
  const isFirst = revision === '1' || numberAt(body, 'metadata.generation') === 1;
  const isRolling =
    body !== undefined &&
    /^(?:ReplicaSetUpdated|ProgressDeadlineExceeded)$/.test(conditionOf(body, 'Progressing')?.reason ?? '');
  const undo: StepSource[] = isFirst
    ? []
    : [{ use: 'undo-newest-revision', ...(kind === 'StatefulSet' && { with: { stuckPod: 'pod' } }) }];
  const correct = { ...forUnknownError(CORRECT, 'the fix depends on why it stops.'), route: 'Correct the cause' };
  return [
    READ_LOG,
    { use: 'describe-pod' },
    ...(isRolling ? [...undo, correct] : [correct, ...undo]),
    { use: 'check-workload-steady' },
  ];
}

function draftFor({ bundle, errors }: AnalyzerContext, key: string[], crashes: Crash[]): Draft[] {
  const heard = crashes
    .slice(0, CITED_PODS)
    .map((crash) => ({ crash, words: lastWordsOf(bundle, crash.pod, crash.container) }));
  const { crash: lead, words } = heard.find((it) => it.words?.isFailure) ?? heard[0] ?? {};
  if (!lead) return [];
  const workload = workloadOf(bundle, lead.pod);
  const termination = terminationOf(lead.shown?.status);
  const exitCode = numberAt(termination, 'exitCode');
  const quoted = words && bundle.quote(words.message);
  const said = words?.isFailure ? words.message : textAt(termination, 'message')?.trim();
  const reading = said ? errors.read(said) : undefined;
  const draft: Draft = {
    key,
    title: '{{name}} keeps crashing',
    subject: '{{subject}}',
    cause:
      '{{#container}}Container {{container}} of pod{{/container}}{{^container}}A container of pod{{/container}} {{pod}} stops soon after each start and is in a crash loop' +
      '{{#restarts}} ({{restarts}} restarts){{/restarts}}.{{#others}} So are {{others}} more of its pods.{{/others}}' +
      '{{#exitCode}} It exits with code {{exitCode}}{{#meaning}} ({{meaning}}){{/meaning}}.{{/exitCode}}' +
      '{{#operation}} The error is part of "{{operation}}".{{/operation}}' +
      (reading
        ? ''
        : ` ${words ? 'Its log ends with no error' : 'The bundle has no log of it'}, so the reason is not known.`),
    values: {
      name: workload?.name ?? lead.pod.name,
      subject: labelOf(crashes.length > 1 && workload ? workload : lead.pod),
      pod: lead.pod.name,
      namespace: lead.pod.namespace,
      container: lead.container,
      owner: workload && labelOf(workload),
      ...(workload && rolloutValues(workload)),
      restarts: textAt(lead.shown?.status, 'restartCount'),
      others: crashes.length > 1 ? String(crashes.length - 1) : undefined,
      exitCode: exitCode?.toString(),
      meaning: EXIT_CODES[exitCode ?? -1],
      operation: reading?.operation,
    },
    confidence: 'likely',
    verdict: lead.verdict,
    about: crashes.map(({ pod }) => pod),
    evidence: [quoted ?? [], ...heard.map(({ crash }) => citeStatus(bundle, crash))].flat(),
    hitGroups: crashes.flatMap(({ hitGroups }) => hitGroups),
    steps: stepsFor(workload && bundle.find(workload)),
  };
  return [reading ? errors.leadWith(draft, reading) : draft];
}

function analyze(context: AnalyzerContext): Draft[] {
  const groups = new Map<string, Crash[]>();
  for (const crash of crashesIn(context)) {
    const { pod, container } = crash;
    const name = workloadOf(context.bundle, pod)?.name ?? pod.name.replace(GENERATED_SUFFIX, '');
    const key = JSON.stringify([pod.cluster ?? '', pod.namespace ?? '', name, container ?? '']);
    groups.set(key, [...(groups.get(key) ?? []), crash]);
  }
  return [...groups].flatMap(([key, crashes]) => draftFor(context, JSON.parse(key) as string[], crashes));
}

const pod = (status: object): string =>
  JSON.stringify({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'mailer-0', namespace: 'post', ownerReferences: [{ kind: 'StatefulSet', name: 'mailer' }] },
    status: { phase: 'Running', containerStatuses: [{ name: 'smtp', restartCount: 40, ...status }] },
  });

export default {
  id: 'kubernetes/container-crash-looping',
  title: 'A container keeps crashing',
  description:
    'A container stops soon after each start. The finding quotes the reason from its log, where the bundle has one.',
  severity: 'error',
  symptom: true,
  explains: ['kubernetes/probe-failing'],
  signals: {
    backOff: {
      match: [
        {
          any: ['Back-off restarting failed container', 'CrashLoopBackOff'],
          in: ['log', 'event'],
          capture: [
            String.raw`restarting failed container[= ](?<container>[a-z0-9-]+) (?:in )?pod[= ](?<pod>[a-z0-9.-]+)_(?<namespace>[a-z0-9-]+)\(`,
          ],
        },
      ],
      about: { kind: 'Pod', name: 'pod', namespace: 'namespace' },
    },
  },
  analyze,
  needs: [{ kind: 'Pod', missing: 'Pods', collect: '(umask 077; kubectl get pods -A -o yaml > pods.yaml)' }],
  source: 'kubernetes/kubernetes pkg/kubelet/kuberuntime/kuberuntime_manager.go',
  examples: {
    matches: [
      {
        files: {
          'pod.json': pod({
            ready: false,
            state: { waiting: { reason: 'CrashLoopBackOff' } },
            lastState: { terminated: { exitCode: 2 } },
          }),
          'var/log/pods/post_mailer-0_0b9c7e52-51c8-4c6e-9a55-6d2f4f0a1c11/smtp/40.log':
            '2026-02-03T10:00:00.1Z stdout F loading relay map\n2026-02-03T10:00:00.2Z stderr F fatal: relay.map line 3 has no host\n2026-02-03T10:00:00.3Z stdout F bye\n',
        },
        expect: { reason: 'relay.map line 3 has no host', workload: 'statefulset/mailer' },
      },
      {
        text: '$ kubectl get pods -n post\nNAME       READY   STATUS             RESTARTS   AGE\nmailer-0   0/1     CrashLoopBackOff   9          40m\n',
        expect: { pod: '-n post mailer-0' },
      },
    ],
    ignores: [pod({ ready: true, state: { running: {} }, lastState: { terminated: { exitCode: 255 } } })],
  },
} satisfies Analyzer;
