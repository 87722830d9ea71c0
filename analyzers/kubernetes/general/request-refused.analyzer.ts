import type { Analyzer, AnalyzerContext, Draft, StepTemplate } from '../../../engine/model/index.ts';
import { forUnknownError } from '../shared/steps.ts';

const STEPS: StepTemplate[] = [
  {
    text: 'See which cluster, user and namespace are in use.',
    command: 'kubectl config get-contexts',
    runOn: 'same-place',
    risk: 'read-only',
  },
  forUnknownError(
    'Fix what the message reports, and repeat the command.',
    'Bundlescope does not know this message.',
    'same-place',
  ),
];

function analyze({ bundle, hitGroups, judge, errors }: AnalyzerContext): Draft[] {
  if (!bundle.isPaste()) return [];
  return hitGroups('refused').map((hitGroup) =>
    errors.leadWith(
      {
        key: [hitGroup.best.values.reason ?? ''],
        title: 'The API server answers {{reason|or:with an error}}',
        subject: 'A kubectl request',
        cause: 'The API server was reached and did not perform the request. Bundlescope does not know this message.',
        values: hitGroup.best.values,
        confidence: 'possible',
        verdict: judge(hitGroup),
        about: [],
        hitGroups: [hitGroup],
        steps: STEPS,
      },
      errors.read(hitGroup.best.message),
    ),
  );
}

const REFUSAL = 'Error from server (BadRequest): a container name must be specified for pod till-0';

export default {
  id: 'kubernetes/request-refused',
  title: 'The API server answers with an unknown error',
  description: 'Quotes an "Error from server" line of a paste. It is silent in a collected bundle.',
  severity: 'warning',
  priority: -90,
  symptom: true,
  signals: {
    refused: {
      match: [
        {
          all: ['Error from server'],
          // These have general rules of their own.
          unless: ['containerLogs', 'dialing backend', 'webhook', 'etcdserver', 'unable to handle', '(Invalid)'],
          pattern: String.raw`^Error from server(?: \((?<reason>\w+)\))?: \S`,
          in: ['log'],
        },
      ],
      key: ['reason'],
      about: 'none',
      role: 'fallback',
    },
  },
  analyze,
  source: 'kubernetes/kubernetes v1.34.3 (kubectl)',
  examples: {
    matches: [{ text: REFUSAL, expect: { detail: 'a container name' } }],
    ignores: [
      'Error from server (Forbidden): pods is forbidden: User "sam" cannot list resource "pods"',
      { files: { 'a.txt': REFUSAL, 'b.txt': 'one', 'c.txt': 'two', 'd.txt': 'three' } },
    ],
  },
} satisfies Analyzer;
