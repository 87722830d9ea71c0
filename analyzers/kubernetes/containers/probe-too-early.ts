import {
  containersOf,
  numberAt,
  timeAt,
  valueAt,
  type BundleView,
  type Examples,
} from '../../../engine/model/index.ts';
import { changePodTemplate } from '../shared/steps.ts';
import { crane, craneEvents, running } from './examples.ts';
import {
  CANNOT_CONNECT,
  declaredPorts,
  listeningPorts,
  logsAFailure,
  READ_PROBE,
  type Told,
  type FailingProbe,
} from './probes.ts';

/** A program that has this long and still does not listen is more likely stuck than slow. */
const GENEROUS_SECONDS = 120;
const USUAL_GRACE_SECONDS = 30;
const STARTUP = { periodSeconds: 5, failureThreshold: 60 };

/** The probe allows less time than the program needs to begin to listen. */
export function tooEarly(bundle: BundleView, failing: FailingProbe, kind: string): Told | undefined {
  const { declarer, container, status, probe, passing, event } = failing;
  if (probe.type === 'readiness' || (probe.type === 'liveness' && container.value.startupProbe)) return undefined;
  const ports = [...containersOf(declarer).flatMap(declaredPorts), ...listeningPorts(bundle, failing).keys()];
  const isOwnPort = ports.length === 0 || ports.includes(probe.port ?? 0);
  const isUnanswered = CANNOT_CONNECT.test(event?.text ?? '') || (declarer !== failing.pod && event !== undefined);
  const listens = passing.some(({ port }) => port !== probe.port) && valueAt(status, 'ready') === true;
  // The errors of a run that has become ready did not stop the earlier ones.
  const failsByItself = valueAt(status, 'ready') !== true && logsAFailure(bundle, failing);
  if (!isOwnPort || !isUnanswered || listens || failsByItself) return undefined;

  const setting = (name: string, usual: number): number => numberAt(probe.value, name) ?? usual;
  const [delay, period, failures] = [
    setting('initialDelaySeconds', 0),
    setting('periodSeconds', 10),
    setting('failureThreshold', 3),
  ];
  const allowed = delay + period * failures;
  const [started, finished] = ['startedAt', 'finishedAt'].map((it) => timeAt(status, `lastState.terminated.${it}`));
  // A run that outlived its first probes had started, and stopped answering later.
  const lived = started && finished ? (finished - started) / 1000 : 0;
  const grace = numberAt(failing.pod.body, 'spec.terminationGracePeriodSeconds') ?? USUAL_GRACE_SECONDS;
  if (allowed >= GENEROUS_SECONDS || lived > allowed + period + grace + 5) return undefined;
  const startupProbe = { [probe.handler]: probe.value[probe.handler], ...STARTUP };
  return {
    title:
      'The {{type}} probe of {{workload}} fails too early: it kills the container {{allowed}} s after its start, before it listens',
    cause:
      'Container {{container}} has about {{allowed}} s to start: a delay of {{delay}} s, then {{failures}} failure(s) {{period}} s apart. It does not answer on port {{port}} by then, so the kubelet kills it and it starts from the beginning.',
    values: { allowed: String(allowed), delay: String(delay), period: String(period), failures: String(failures) },
    confidence: 'likely',
    evidence: [bundle.cite(failing.pod, 'status.containerStatuses.0.lastState.terminated.finishedAt')],
    steps: [
      READ_PROBE,
      ...changePodTemplate(
        kind,
        'Give it a startup probe that allows five minutes. The liveness probe waits until that has passed.',
        {
          containers: [{ name: container.value.name, startupProbe }],
        },
      ),
    ],
  };
}

function bundleWith(finishedAt: string, log = 'loading tables'): Record<string, string> {
  const livenessProbe = { tcpSocket: { port: 7400 }, periodSeconds: 2, failureThreshold: 2 };
  const terminated = { exitCode: 137, startedAt: '2026-04-02T08:40:00Z', finishedAt };
  return {
    'pods.txt': crane(
      { containers: [{ name: 'hoist', ports: [{ containerPort: 7400 }], livenessProbe }] },
      running({
        name: 'hoist',
        ready: false,
        state: { waiting: { reason: 'CrashLoopBackOff' } },
        lastState: { terminated },
      }),
    ),
    'events.txt': craneEvents(
      ['Unhealthy', 'Liveness probe failed: dial tcp 10.1.0.7:7400: connect: connection refused'],
      ['Killing', 'Container hoist failed liveness probe, will be restarted'],
    ),
    'depot/crane-0/hoist.log': `${log}\n`,
  };
}

export const tooEarlyExamples: Examples['matches'] = [
  {
    files: bundleWith('2026-04-02T08:40:34Z'),
    expect: { title: '4 s after its start', patch: '"startupProbe":{"tcpSocket"' },
  },

  // Near misses, which get only what the message says.
  { files: bundleWith('2026-04-02T08:55:00Z'), expect: { title: 'because it fails its liveness probe' } },
  {
    files: bundleWith('2026-04-02T08:40:34Z', 'ERROR cannot reach the database'),
    expect: { title: 'because it fails its liveness probe' },
  },
];
