import {
  conditionsOf,
  isPlanned,
  labelOf,
  ownersOf,
  polarityOf,
  tellingOf,
  type Analyzer,
  type AnalyzerContext,
  type Condition,
  type Draft,
  type Resource,
  type Severity,
  type StepTemplate,
} from '../../../engine/model/index.ts';
import { forUnknownError } from '../shared/steps.ts';

/** Kinds whose failures have general rules of their own. */
const COVERED = new Set(['Pod', 'Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job', 'Event']);
/** Conditions that sum others up. */
const SUMMARY = /^(?:Ready|Available|\w*sReady)$/;
/** A younger condition may be a rollout under way. */
const SETTLING_TIME = 10 * 60_000;
const CITED = 10;

interface Failure {
  resource: Resource;
  condition: Condition;
  severity: Severity;
}

const IN_NAMESPACE = '{{#namespace}} -n {{namespace}}{{/namespace}}';
const look = { runOn: 'cluster', risk: 'read-only' } as const;
const STEPS: StepTemplate[] = [
  {
    ...look,
    text: 'Read its conditions and events.',
    command: `kubectl describe {{resource}} {{name}}${IN_NAMESPACE}`,
  },
  {
    ...look,
    text: 'Find the controller that writes its status, and read that log for the same name.',
    command: `kubectl get {{resource}} {{name}}${IN_NAMESPACE} --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.subresource}{"\\n"}{end}'`,
    expect: 'The manager beside "status" is the controller.',
  },
  forUnknownError('Fix what that log reports.', 'Bundlescope does not know this condition.'),
  { ...look, if: 'unusual', text: 'Describe it again.', expect: '{{type}} is no longer {{status}}.' },
  {
    ...look,
    unless: 'unusual',
    text: 'Check that {{type}} is no longer {{status}}.',
    command: `conditions=$(kubectl get {{resource}} {{name}}${IN_NAMESPACE} -o jsonpath='{range .status.conditions[*]}{.type}={.status}{"\\n"}{end}') && ! printf '%s\\n' "$conditions" | grep -xF {{type}}={{status}}`,
  },
];

function failureOf(resource: Resource, collectedAt: number | null): Failure[] {
  const bad = conditionsOf(resource.body).filter(
    (it) =>
      polarityOf(it) === 'bad' &&
      !isPlanned(it) &&
      !(resource.kind === 'Node' && (it.type === 'Ready' || it.status === 'Unknown')),
  );
  const detailOf = ({ type, message, severity }: Condition): number =>
    (severity === 'Error' ? 4 : 0) + (message ? 2 : 0) + (SUMMARY.test(type) ? 0 : 1);
  const [condition] = bad.sort((a, b) => detailOf(b) - detailOf(a));
  if (!condition || resource.holders) return [];
  const isYoung = condition.since !== null && collectedAt !== null && collectedAt - condition.since < SETTLING_TIME;
  const saysFailure =
    condition.severity === 'Error' || /fail|error/i.test(`${condition.type} ${condition.status} ${condition.reason}`);
  const isCentral = bad.some(({ type }) => /^(?:Ready|Available|Degraded)$/.test(type));
  return [{ resource, condition, severity: saysFailure || (isCentral && !isYoung) ? 'error' : 'warning' }];
}

/** Conditions whose type does not tell good from bad, and whose words sound like a failure. */
function remarksOf({ bundle, hitGroups }: AnalyzerContext): Failure[] {
  return hitGroups('failureWording').flatMap(({ about, hits }) => {
    const resource = about && bundle.find(about);
    if (!resource || COVERED.has(resource.kind) || resource.health === 'failing') return [];
    const isHit = ({ path }: Condition): boolean =>
      hits.some(({ message }) => message.field?.path.slice(0, -1).join() === path.join());
    const condition = conditionsOf(resource.body).find((it) => polarityOf(it) === 'unknown' && isHit(it));
    return condition ? [{ resource, condition, severity: 'info' as const }] : [];
  });
}

function draftFor({ bundle, errors }: AnalyzerContext, key: string, failures: Failure[]): Draft[] {
  const [first] = failures;
  if (!first) return [];
  const { resource, condition, severity } = first;
  const meaning =
    severity === 'info'
      ? 'Whether that status is good or bad for this condition is not known.'
      : 'Bundlescope does not know this failure, so the cause is what its controller says.';
  const draft: Draft = {
    key: [key],
    title: '{{subject}}: {{type}} is {{status}}{{#reason}} ({{reason}}){{/reason}}',
    subject: '{{subject}}',
    cause: `The condition {{type}} of {{label}} is {{status}}{{#message}}: "{{message}}"{{/message}}. ${meaning}`,
    values: {
      subject: failures.length > 1 ? `${failures.length} ${resource.kind} objects` : labelOf(resource),
      label: labelOf(resource),
      resource: [resource.kind.toLowerCase(), resource.group].filter(Boolean).join('.'),
      name: resource.name,
      namespace: resource.namespace,
      type: condition.type,
      unusual: condition.form,
      status: condition.status,
      reason: condition.reason,
      message: condition.message,
    },
    severity,
    confidence: severity === 'info' ? 'possible' : 'likely',
    verdict: { state: 'active', reason: 'Its status says so.', backed: severity !== 'info' },
    about: failures.map((it) => it.resource),
    evidence: failures
      .slice(0, CITED)
      .map((it) => bundle.cite(it.resource, [...it.condition.path, it.condition.message ? 'message' : 'status'])),
    seen: { count: failures.length, firstTime: condition.since, lastTime: null },
    steps: STEPS,
  };
  const reading = condition.message ? errors.read(condition.message) : undefined;
  // Many conditions only say what they wait for.
  const isError = reading && tellingOf(reading) > 1 && (reading.class ?? reading.operation) !== undefined;
  return [isError ? errors.leadWith(draft, reading) : draft];
}

function analyze(context: AnalyzerContext): Draft[] {
  const { bundle } = context;
  const kinds = [...new Set(bundle.kinds().map(({ kind }) => kind))].filter((kind) => !COVERED.has(kind));
  const failures = kinds
    .flatMap((kind) => bundle.resources(kind, { health: 'failing' }))
    .flatMap((it) => failureOf(it, bundle.snapshotOf(it.cluster).collectedAt));
  // An owner that only says it is not ready repeats what the thing it owns says better.
  const owners = new Set(failures.flatMap(({ resource }) => ownersOf(bundle, resource).map(labelOf)));
  const telling = failures.filter(
    ({ resource, condition }) =>
      !(owners.has(labelOf(resource)) && SUMMARY.test(condition.type)) &&
      !context.isExplained(resource, condition.path),
  );
  const groups = new Map<string, Failure[]>();
  for (const failure of [...telling, ...remarksOf(context)]) {
    const key = [
      failure.resource.cluster,
      failure.resource.kind,
      failure.condition.type,
      failure.condition.reason,
      failure.severity,
    ].join(' ');
    groups.set(key, [...(groups.get(key) ?? []), failure]);
  }
  return [...groups].flatMap(([key, group]) => draftFor(context, key, group));
}

const kiln = (condition: string): string =>
  `apiVersion: pottery.example.com/v1\nkind: Kiln\nmetadata: { name: east, namespace: studio }\nstatus:\n  conditions:\n  - { ${condition} }\n`;

export default {
  id: 'kubernetes/condition-failing',
  title: 'A resource of any kind has a failing condition',
  description:
    'Reports a failing condition that no other rule knows, custom resources included. A condition whose good status cannot be known from its type is only information.',
  severity: 'error',
  symptom: 'state',
  priority: -70,
  signals: {
    failureWording: {
      match: [{ any: ['failed to', 'failure', 'unable to', 'could not', 'timed out'], in: ['condition'] }],
      role: 'fallback',
    },
  },
  analyze,
  source: 'kubernetes/community contributors/devel/sig-architecture/api-conventions.md',
  examples: {
    matches: [
      {
        text: kiln('type: Ready, status: "False", reason: Cold, message: no gas'),
        expect: { command: 'describe kiln.pottery.example.com east -n studio', message: 'no gas' },
      },
      { text: kiln('type: Glazing, status: "True", message: failed to mix'), expect: { polarity: 'is not known' } },
    ],
    ignores: [
      kiln('type: Degraded, status: "False"'),
      kiln('type: Ready, status: "False", severity: Info, reason: Warming'),
    ],
  },
} satisfies Analyzer;
