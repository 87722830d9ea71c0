import type { Analyzer, AnalyzerContext, Draft, HitGroup, StepTemplate } from '../../../engine/model/index.ts';
import { eachCluster } from '../../each-cluster.ts';

const MAX_FINDINGS = 5;

/** Reasons that a general rule covers, or that one passes over on purpose. */
const KNOWN_REASON =
  /^(?:BackOff|Unhealthy|ProbeWarning|Evicted|NetworkNotReady|InvalidDiskCapacity|ProvisioningFailed|VolumeResizeFailed|Failed(?:Scheduling|Mount|AttachVolume|Create|CreatePodSandBox|KillPod|Sync|Get\w*Metric|ComputeMetricsReplicas)?)$/;

/** A signal needs literals, and an event's type is not part of its text. */
const FAILURE_WORDS = [
  'failed to',
  'failed for',
  'failed with',
  'failed:',
  'failure',
  'failing',
  'cannot be',
  'could not',
  'unable to',
  'invalid',
  'not found',
  'not exist',
  'not ready',
  'missing',
  'timed out',
  'timeout',
  'exceeded',
  'refused',
  'rejected',
  'forbidden',
  'conflict',
  'unavailable',
  'rpc error',
  'error creating',
  'error syncing',
  'error while',
];

const STEPS: StepTemplate[] = [
  {
    text: 'See which objects have it, and which component reports it.',
    command: 'kubectl get events -A --field-selector reason={{reason}} -o wide',
    runOn: 'cluster',
    risk: 'read-only',
  },
  {
    text: "Read that component's log at the time of the event, and fix what it reports.",
    byHand: 'Bundlescope does not know this event.',
    forUnknownError: true,
    runOn: 'cluster',
    risk: 'changes',
  },
];

function analyze({ bundle, hitGroups, judge, errors }: AnalyzerContext): Draft[] {
  const isPasted = bundle.isPaste();
  const matters = ({ about, best }: HitGroup): boolean => {
    if (best.message.kind === 'event' && best.message.level !== 'warning') return false;
    const health = about && bundle.find(about)?.health;
    return health === 'failing' || (isPasted && health !== 'healthy');
  };
  const byReason = new Map<string, Draft>();
  for (const hitGroup of hitGroups('warned').filter(matters)) {
    const { values } = hitGroup.best;
    const { reason = '' } = values;
    const verdict = judge(hitGroup);
    if (KNOWN_REASON.test(reason) || verdict.state !== 'active') continue;
    const reading = errors.read(hitGroup.best.message);
    const draft =
      byReason.get(reason) ??
      errors.leadWith(
        {
          key: [reason],
          title: 'Warning event {{reason}}',
          subject: '{{object.kind|or:An object}} {{object.name|or:of unknown name}}',
          cause:
            'Bundlescope does not know this event, so it may be the cause or only a side effect.{{#operation}} The error is part of "{{operation}}".{{/operation}}',
          values: { ...values, operation: reading.operation },
          confidence: 'possible',
          verdict,
          about: [],
          hitGroups: [],
          steps: STEPS,
        },
        reading,
      );
    if (hitGroup.about) draft.about.push(hitGroup.about);
    draft.hitGroups?.push(hitGroup);
    byReason.set(reason, draft);
  }
  return [...byReason.values()].slice(0, MAX_FINDINGS);
}

const bundleWith = (ready: string): Record<string, string> => ({
  'pod.json': JSON.stringify({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'till-0', namespace: 'shop' },
    status: { phase: ready === 'True' ? 'Running' : 'Failed', conditions: [{ type: 'Ready', status: ready }] },
  }),
  'event.json': JSON.stringify({
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { name: 'till-0.1', namespace: 'shop' },
    involvedObject: { kind: 'Pod', name: 'till-0', namespace: 'shop' },
    type: 'Warning',
    reason: 'TideOut',
    message: 'could not float the boat',
  }),
});

export default {
  id: 'kubernetes/warning-event',
  title: 'An unknown Warning event',
  description: 'Quotes the event when its object is failing, or when it was pasted alone.',
  severity: 'warning',
  priority: -90,
  symptom: true,
  signals: {
    warned: {
      match: [
        {
          any: FAILURE_WORDS,
          pattern: String.raw`^(?<reason>[A-Z]\w+): \S`,
          in: ['event'],
        },
        {
          all: ['Warning '],
          pattern: String.raw`^\s*(?:\S+ +){0,2}Warning +(?<reason>[A-Z]\w+)  +(?:\d\w*(?: \(x[^)]*\))? +)?[a-z][\w./-]*(?:, \S+)?  +\S`,
          in: ['log'],
        },
      ],
      key: ['reason'],
      role: 'fallback',
    },
  },
  analyze: eachCluster('Pod', analyze),
  source: 'kubernetes/kubernetes v1.34.3 (kubectl describe and get events)',
  examples: {
    matches: [
      {
        text: '  Warning  TideOut  9s (x4 over 2m)  harbour-controller  unable to leave: aground',
        expect: { detail: 'aground' },
      },
      { files: bundleWith('False'), expect: { detail: 'float the boat' } },
    ],
    ignores: [{ files: bundleWith('True') }, '  Normal  TideIn  9s  harbour-controller  the boat floats'],
  },
} satisfies Analyzer;
