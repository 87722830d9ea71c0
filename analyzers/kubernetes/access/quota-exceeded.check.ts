import {
  hasRollouts,
  keyOf,
  labelOf,
  type BundleView,
  type Check,
  type CheckDraft,
  type Resource,
  type Snapshot,
  type StepSource,
} from '../../../engine/model/index.ts';
import { amountText, exactQuantity, exceeds } from '../scheduling/amounts.ts';
import { listed, namesOf } from '../scheduling/wording.ts';
import { LOOK, WORKLOAD } from '../shared/steps.ts';
import { groupBy, ownerOf, workloadValues } from '../shared/workloads.ts';
import { QUOTA_EXCEEDED } from './quota-exceeded.examples.ts';
import type { KeptOut } from './quota-usage.ts';
import { refusedObjects } from './refused-objects.ts';
import { refusedPods } from './refused-pods.ts';

const CITED = 4;

/** The rules that tell of an absent object of each kind from a message. */
const RULES_OF_ABSENCE: Record<string, string> = {
  PersistentVolumeClaim: 'kubernetes/claim-missing',
  ConfigMap: 'kubernetes/configuration-missing',
  Secret: 'kubernetes/configuration-missing',
  ServiceAccount: 'kubernetes/service-account-missing',
};

function stepsFor([first]: [KeptOut, ...KeptOut[]], patch: string | undefined): StepSource[] {
  const quota = '-n {{namespace}} resourcequota/{{quota}}';
  const changes = { runOn: 'cluster', risk: 'changes' } as const;
  const route = 'Raise the quota';
  const again = {
    ...changes,
    text: 'Apply {{absent}} again.',
    byHand: 'nothing retries a rejected kubectl or Helm request.',
  };
  const check: StepSource[] = first.isAbsent
    ? [again, { ...LOOK, text: 'Check that it exists.', command: `kubectl get ${WORKLOAD}` }]
    : [
        {
          use: 'await-pod-creation',
          values: {
            'workload.rollout': hasRollouts(first.object.kind)
              ? `${first.object.kind.toLowerCase()}/${first.object.name}`
              : undefined,
          },
        },
      ];
  return [
    { ...LOOK, text: 'See what is used of each limit.', command: `kubectl describe ${quota}` },
    {
      use: 'save-object',
      route,
      values: { kind: 'ResourceQuota' },
      with: { name: 'quota', objectNamespace: 'namespace' },
    },
    {
      ...changes,
      route,
      notOn: ['supervisor'],
      text: `If the namespace's owner agrees, raise it${patch ? '. This makes just enough room for what is blocked now' : ''}.`,
      command: patch ? `kubectl patch ${quota} --type merge -p {{patch}}` : `kubectl edit ${quota}`,
      values: { patch },
      edits: { kind: 'ResourceQuota', name: 'quota', namespace: 'namespace' },
    },
    {
      ...changes,
      route,
      onlyOn: ['supervisor'],
      runOn: 'vsphere-client',
      text: 'Raise the limits of the vSphere Namespace.',
      byHand: 'an edit with kubectl is not permanent.',
    },
    {
      ...changes,
      route: 'Use less',
      text: 'Remove from the namespace what is no longer needed, or request less. The quota counts {{resources}}.',
      byHand: "only the namespace's owner knows what is needed.",
    },
    ...check,
  ];
}

function draftOf(
  bundle: BundleView,
  snapshot: Snapshot,
  quota: Resource,
  keptOut: [KeptOut, ...KeptOut[]],
): CheckDraft {
  const [first] = keptOut;
  const demands = keptOut.flatMap(({ shortfalls, count }) => shortfalls.map((it) => ({ ...it, count })));
  const short = groupBy(demands, ({ resource }) => [resource]).map((same) => ({
    ...same[0],
    needed: same.reduce((sum, { requested, count }) => sum + requested * count, same[0].used),
  }));
  const [{ resource, used, hard, requested }] = first.shortfalls;
  const absent = keptOut.filter(({ isAbsent }) => isAbsent).map(({ object }) => object);
  const workloads = keptOut.filter(({ isAbsent }) => !isAbsent).map(({ object }) => object);
  const absentLabels = absent.map(({ kind, name }) => labelOf({ kind, name }));
  const named = [...(workloads.length > 0 ? [`pods of ${namesOf(workloads, 2)}`] : []), ...absentLabels];
  const hardNeeded = Object.fromEntries(short.map((it) => [it.resource, exactQuantity(it.resource, it.needed)]));
  const patch = keptOut.some((it) => it.isSizeUnknown) ? undefined : JSON.stringify({ spec: { hard: hardNeeded } });
  const usedLines = short.map((it) => bundle.cite(quota, ['status', 'used', it.resource]));
  const state = `${amountText(resource, used)} of ${amountText(resource, hard)} ${resource} used`;
  const isFull = !exceeds(hard, used);
  const needers = keptOut.flatMap((it) => (it.isAbsent ? it.sufferers.map((ref) => ownerOf(snapshot, ref)) : []));
  return {
    key: [quota.cluster ?? '', quota.namespace ?? '', quota.name],
    title: `Resource quota {{quota}} has ${isFull ? 'no' : 'too little'} {{resource}} left ({{used}} of {{hard}} used${isFull ? '' : ', {{requested}} more requested'}), so {{keptOut}} cannot be created`,
    subject: 'ResourceQuota {{#namespace}}{{namespace}}/{{/namespace}}{{quota}}',
    cause: [
      'The quota limits {{resource}}{{#namespace}} in namespace {{namespace}}{{/namespace}} to {{hard}}, and {{used}} is in use.',
      first.isSizeUnknown
        ? ''
        : `${first.isAbsent ? '{{kind}} {{workload}}' : 'Each new pod of {{workload}}'} requests {{requested}} more.`,
      short.length > 1 ? 'It has too little of each of {{resources}}.' : '',
      workloads.length > 0 ? 'It blocks the pods of {{workloads}}.' : '',
      workloads.length > 0 ? 'A rolling update needs room for its extra pods too.' : '',
      '{{#absent}}The namespace lacks {{absent}}{{#needers}}, needed by {{needers}}{{/needers}}. Such a refusal leaves no event: only the client that sent the object is told.{{/absent}}',
    ]
      .filter((sentence) => sentence !== '')
      .join(' '),
    values: {
      ...workloadValues(first.object),
      namespace: quota.namespace,
      quota: quota.name,
      resource,
      resources: listed(
        short.map((it) => it.resource),
        8,
      ),
      used: amountText(resource, used),
      hard: amountText(resource, hard),
      requested: amountText(resource, requested),
      keptOut: listed(named, 2),
      workloads: namesOf(workloads, 8),
      absent: listed(absentLabels, 8),
      needers: namesOf(needers, 8),
    },
    confidence: keptOut.some(({ isProven }) => isProven) ? 'confirmed' : 'likely',
    verdict: {
      state: 'active',
      reason: `The quota has ${state}, and ${labelOf(first.object)} ${first.isAbsent ? 'does not exist' : 'lacks pods'}.`,
      backed: true,
      cite: () => bundle.cite(quota, ['status', 'used', resource]),
    },
    about: keptOut.flatMap(({ object, sufferers }) => [object, ...sufferers]),
    fault: { object: quota, state, evidence: bundle.cite(quota, ['status', 'used', resource]) },
    replaces: absent.flatMap(({ kind }) => RULES_OF_ABSENCE[kind] ?? []),
    evidence: [
      ...usedLines,
      bundle.cite(quota, ['status', 'hard', resource]),
      ...keptOut.slice(0, CITED).flatMap(({ cite }) => cite(bundle)),
    ],
    steps: stepsFor(keptOut, patch),
  };
}

export default {
  id: 'kubernetes/quota-exceeded',
  analyze: ({ bundle }) =>
    bundle.snapshots().flatMap((snapshot) =>
      snapshot.objects('ResourceQuota').flatMap((quota) => {
        const [first, ...others] = [...refusedPods(snapshot, quota), ...refusedObjects(bundle, snapshot, quota)].sort(
          (a, b) => Number(b.isProven) - Number(a.isProven) || (keyOf(a.object) < keyOf(b.object) ? -1 : 1),
        );
        return first ? [draftOf(bundle, snapshot, quota, [first, ...others])] : [];
      }),
    ),
  examples: QUOTA_EXCEEDED,
} satisfies Check;
