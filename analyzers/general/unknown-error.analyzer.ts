import {
  asSentence,
  keyOf,
  labelOf,
  refOf,
  tellingOf,
  workloadOf,
  type Analyzer,
  type AnalyzerContext,
  type Draft,
  type StepSource,
  type UnknownError,
} from '../../engine/model/index.ts';
import { LOOK } from '../kubernetes/shared/steps.ts';
import { rolloutValues } from '../kubernetes/shared/workloads.ts';
import { examples } from './examples.ts';
import { gradeOf, type Grade } from './grade.ts';
import { keyOfError } from './key.ts';

/** A bundle's further ones stay under Unexplained. */
const MAX_FINDINGS = { error: 10, warning: 3 };

const LOGS =
  'kubectl logs -n {{namespace}} {{pod}}{{#container}} -c {{container}}{{/container}}{{^container}} --all-containers{{/container}}';
const STEPS: StepSource[] = [
  {
    ...LOOK,
    if: 'pod',
    text: 'Read the log lines before it.',
    command: `${LOGS}{{#previous}} --previous{{/previous}} --tail=100`,
  },
  {
    ...LOOK,
    unless: 'pod',
    text: 'Read the lines before it in the full log.',
    command: 'grep -n -B 20 -F -e {{words}} {{logFile}} | tail -n 60',
    runOn: 'reporting-machine',
  },
  {
    text: 'Fix the problem that the message describes.',
    byHand: 'Bundlescope does not know this message.',
    forUnknownError: true,
    runOn: 'reporting-machine',
    risk: 'changes',
  },
  { use: 'check-workload-steady', if: 'failingPod' },
  {
    ...LOOK,
    if: 'runningPod',
    text: 'Some minutes after the change, check that it is no longer logged.',
    command: `log=$(kubectl logs -n {{namespace}} {{runningPod}} --all-containers --since=3m) && ! printf '%s\\n' "$log" | grep -F -e {{words}}`,
  },
  {
    unless: 'pod',
    text: 'Repeat what failed, or wait for the next retry, and read the log again.',
    expect: 'The error does not come back.',
    runOn: 'reporting-machine',
    risk: 'read-only',
  },
];

/** The one that says most of why, and of what. In a log the later wins a tie, and in a paste the one that led to the rest. */
function scoreOf({ reading, level, position }: UnknownError, isPaste: boolean): number {
  const isSure = level === 'fatal' ? 6 : level === 'error' ? 4 : 0;
  return (
    4 * tellingOf(reading) + isSure + Number(reading.operation !== undefined) + (isPaste ? 1 - position : 2 * position)
  );
}

function draftOf({ bundle, errors }: AnalyzerContext, error: UnknownError, grade: Grade, alike: UnknownError[]): Draft {
  const { reading, message } = error;
  const { origin } = message;
  const writer = error.writer && (bundle.find(error.writer) ?? error.writer);
  const pod = writer?.kind === 'Pod' ? writer : undefined;
  const workload = pod && workloadOf(bundle, pod);
  const program = workload?.name ?? pod?.name ?? error.stopped?.name ?? origin.job ?? origin.unit;
  const rollout = workload && rolloutValues(workload);
  const isFailing = pod && bundle.find(pod)?.health === 'failing';
  // A cited line leaves Unexplained, so warnings are cited only where they may be the reason.
  const lacksReason = grade.isLast && tellingOf(reading) < 2;
  const before = lacksReason || error.level === 'fatal' ? error.before().map((it) => bundle.quote(it)) : [];
  const hitGroup = error.hitGroup();
  const draft = errors.leadWith(
    {
      key: [origin.cluster ?? '', program ?? '', ...keyOfError(reading)],
      title: [program && '{{program}}', reading.operation && '{{operation}}'].filter(Boolean).join(': '),
      subject: '{{subject}}',
      cause:
        '{{#warning}}Just before it, the log says: "{{warning}}" {{/warning}}' +
        'Bundlescope does not know this message, so this is only what the error itself says.',
      values: {
        program,
        operation: program ? reading.operation : reading.operation && asSentence(reading.operation),
        subject: writer ? labelOf(writer) : (program ?? message.file),
        warning: tellingOf(reading) < 2 ? before.map(({ text }) => text).join('" and "') : undefined,
        words: reading.values.words,
        pod: pod?.name,
        namespace: pod?.namespace,
        container: origin.container,
        previous: origin.previous ? 'yes' : undefined,
        failingPod: isFailing ? 'yes' : undefined,
        runningPod: isFailing ? undefined : (rollout?.['workload.rollout'] ?? pod?.name),
        ...rollout,
      },
      severity: grade.severity,
      confidence: grade.confidence,
      verdict: grade.verdict,
      about: hitGroup.about && hitGroup.about.kind !== 'Node' ? [hitGroup.about] : isFailing ? [refOf(pod)] : [],
      hitGroups: [hitGroup, ...alike.map((it) => it.hitGroup())],
      steps: STEPS,
    },
    reading,
  );
  const { count, firstTime, lastTime } = hitGroup;
  return { ...draft, evidence: [...(draft.evidence ?? []), ...before], seen: { count, firstTime, lastTime } };
}

/** Each gives one finding. */
function sourceOf({ writer, stopped, message }: UnknownError): string {
  if (stopped) return `${stopped.host} ${stopped.name}`;
  return writer?.kind === 'Pod' ? keyOf(writer) : `${message.file} ${message.origin.unit}`;
}

function analyze(context: AnalyzerContext): Draft[] {
  const bySource = new Map<string, { error: UnknownError; grade: Grade }[]>();
  const isPaste = context.bundle.isPaste();
  for (const error of context.errors.unknown()) {
    const grade = gradeOf(context, error);
    const source = sourceOf(error);
    if (grade) bySource.set(source, [...(bySource.get(source) ?? []), { error, grade }]);
  }
  const drafts = new Map<string, Draft>();
  for (const graded of bySource.values()) {
    const isError = ({ grade }: (typeof graded)[number]): number => Number(grade.severity === 'error');
    const [lead] = graded.sort(
      (a, b) => isError(b) - isError(a) || scoreOf(b.error, isPaste) - scoreOf(a.error, isPaste),
    );
    if (!lead) continue;
    const { error, grade } = lead;
    const saysTheSame = (it: UnknownError): boolean =>
      it !== error && it.message.log === error.message.log && it.reading.innermost === error.reading.innermost;
    const draft = draftOf(context, error, grade, graded.map((it) => it.error).filter(saysTheSame));
    if (!drafts.has(draft.key.join())) drafts.set(draft.key.join(), draft);
  }
  return (['error', 'warning'] as const).flatMap((severity) =>
    [...drafts.values()].filter((it) => it.severity === severity).slice(0, MAX_FINDINGS[severity]),
  );
}

export default {
  id: 'general/unknown-error',
  title: 'An unknown error',
  description:
    'Finds the underlying cause of an error that is fatal, continues until the end of its log, or comes from something that is failing. The steps depend on the type of error.',
  severity: 'error',
  symptom: true,
  priority: -12,
  runsLast: true,
  explains: [
    'kubernetes/probe-failing',
    'kubernetes/init-container-unfinished',
    'kubernetes/job-failed',
    'bosh/job-not-running',
    'bosh/process-failing',
    'bosh/lifecycle-script-failed',
  ],
  analyze,
  source: 'The error messages of Go, Java, Python, Ruby, Node.js, OpenSSL and the common databases',
  examples,
} satisfies Analyzer;
