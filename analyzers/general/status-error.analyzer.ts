import {
  labelOf,
  refOf,
  tellingOf,
  type Analyzer,
  type AnalyzerContext,
  type Draft,
  type StepSource,
} from '../../engine/model/index.ts';
import { LOOK } from '../kubernetes/shared/steps.ts';
import { keyOfError } from './key.ts';

/** Kinds whose statuses have general rules of their own. */
const COVERED = new Set(['Pod', 'Node', 'Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job']);
const OBJECT = '{{resource}} {{name}}{{#namespace}} -n {{namespace}}{{/namespace}}';
const STEPS: StepSource[] = [
  { ...LOOK, text: 'Read its status and events.', command: `kubectl describe ${OBJECT}` },
  {
    text: 'Fix the problem that the message describes.',
    byHand: 'Bundlescope does not know this status.',
    forUnknownError: true,
    runOn: 'cluster',
    risk: 'changes',
  },
  {
    ...LOOK,
    text: 'Check that its status no longer has the error. If it runs only once, like a backup, create it again.',
    command: `status=$(kubectl get ${OBJECT} -o 'jsonpath={.status}') && ! printf '%s\\n' "$status" | grep -F -e {{words}}`,
  },
];

function analyze({ bundle, hitGroups, errors }: AnalyzerContext): Draft[] {
  const drafts = new Map<string, Draft>();
  for (const hitGroup of hitGroups('failureWording')) {
    const { about, best, holders } = hitGroup;
    const object = about && holders.length > 0 && !COVERED.has(about.kind) ? bundle.find(about) : undefined;
    if (!object?.group || best.message.field?.path[0] !== 'status' || errors.hasFinding(object)) continue;
    if (object.health !== 'failing' && !bundle.isPaste()) continue;
    const reading = errors.read(best.message);
    if (tellingOf(reading) < 2) continue;
    const key = [object.cluster ?? '', object.kind, ...keyOfError(reading)];
    const known = drafts.get(key.join());
    known?.about.push(refOf(object));
    known?.hitGroups?.push(hitGroup);
    if (known) continue;
    const draft: Draft = {
      key,
      title: '{{subject}}',
      subject: '{{subject}}',
      cause: 'Its controller wrote this into the status of {{subject}}. Bundlescope does not know the message.',
      values: {
        subject: labelOf(object),
        resource: `${object.kind.toLowerCase()}.${object.group}`,
        name: object.name,
        namespace: object.namespace,
        words: reading.values.words,
      },
      severity: object.health === 'failing' ? 'error' : 'warning',
      confidence: 'likely',
      verdict: { state: 'active', reason: 'Its status says so.', backed: object.health === 'failing' },
      about: [refOf(object)],
      hitGroups: [hitGroup],
      steps: STEPS,
    };
    drafts.set(key.join(), errors.leadWith(draft, reading));
  }
  return [...drafts.values()];
}

const kiln = (status: string): string =>
  `apiVersion: pottery.example.com/v1\nkind: Kiln\nmetadata: { name: east, namespace: studio }\nstatus: { ${status} }\n`;

export default {
  id: 'general/status-error',
  title: 'The status of a resource contains an unknown error',
  description: 'For resources that report a failure in their own status field, not in a condition.',
  severity: 'error',
  symptom: true,
  priority: -30,
  runsLast: true,
  signals: {
    failureWording: {
      match: [
        {
          any: [
            'failed to',
            'failure',
            'unable to',
            'could not',
            'cannot be',
            'timed out',
            'not found',
            'invalid',
            'refused',
            'rpc error',
          ],
          in: ['status'],
        },
      ],
      role: 'fallback',
    },
  },
  analyze,
  source: 'kubernetes/community contributors/devel/sig-architecture/api-conventions.md',
  examples: {
    matches: [
      {
        text: kiln('phase: Failed, failureReason: "failed to light it: no gas bottle is connected to east"'),
        expect: { title: 'Kiln studio/east: no gas bottle is connected to east' },
      },
    ],
    ignores: [kiln('phase: Ready, note: lit at the first try')],
  },
} satisfies Analyzer;
