import { containersOf, numberAt, type BundleView, type Examples } from '../../../engine/model/index.ts';
import { changePodTemplate } from '../shared/steps.ts';
import { crane, craneEvents, running } from './examples.ts';
import {
  CANNOT_CONNECT,
  declaredPorts,
  harmOf,
  listeningPorts,
  logsAFailure,
  patchOf,
  READ_PROBE,
  type Told,
  type FailingProbe,
} from './probes.ts';

/** The probe asks a port that is not the container's. */
export function wrongPort(bundle: BundleView, failing: FailingProbe, kind: string): Told | undefined {
  const { declarer, container, probe, passing, event } = failing;
  const { port } = probe;
  // Containers share the pod's address, so a probe may ask a neighbour.
  if (
    containersOf(declarer)
      .flatMap(declaredPorts)
      .includes(port ?? 0)
  )
    return undefined;
  if (port !== undefined && event && !CANNOT_CONNECT.test(event.text) && !/statuscode: 50[03]/.test(event.text))
    return undefined;
  const isAnswered = declarer === failing.pod && /statuscode/.test(event?.text ?? '');
  const listening = listeningPorts(bundle, failing);
  if (isAnswered || listening.has(port ?? 0) || passing.some((it) => it.port === port)) return undefined;

  // A declared port is only a note, so it takes a passing probe or the log to show where the program listens.
  const declared = declaredPorts(container);
  const heard = [...listening.keys()].filter((it) => declared.length === 0 || declared.includes(it));
  const shown = [...new Set([...passing.flatMap((it) => it.port ?? []), ...heard])];
  const ports = shown.length > 0 ? shown : declared;
  const isSure = port === undefined || shown.length > 0;
  // A program that stops with an error of its own may never get as far as opening its health port.
  const stopsByItself = probe.type === 'readiness' && Boolean(numberAt(failing.status, 'restartCount'));
  if (port !== undefined && (ports.length === 0 || ((!isSure || stopsByItself) && logsAFailure(bundle, failing))))
    return undefined;
  const [only] = ports.length === 1 && isSure ? ports : [];
  const line = listening.get(ports[0] ?? 0);
  return {
    title: `The {{type}} probe of {{workload}} uses port {{port}}, but the container ${port === undefined ? 'has no port of that name' : `${isSure ? 'listens on' : 'declares'} {{ports}}`}`,
    cause: `Container {{container}} has a {{type}} probe for port {{port}}, where nothing answers.{{#ports}} Its own port is {{ports}}.{{/ports}} ${harmOf(failing)}`,
    values: { ports: ports.join(', '), right: only?.toString() },
    confidence: isSure ? 'confirmed' : 'likely',
    evidence: [
      ...(declared.length > 0 ? [bundle.cite(declarer, [...container.path, 'ports', 0, 'containerPort'])] : []),
      ...(line ? [bundle.quote(line)] : []),
    ],
    steps: [
      READ_PROBE,
      ...changePodTemplate(
        kind,
        'Point the {{type}} probe at {{#right}}port {{right}}{{/right}}{{^right}}the port that serves the health check{{/right}}.',
        only === undefined ? undefined : patchOf(failing, { [probe.handler]: { port: only } }),
      ),
    ],
  };
}

const bundleWith = (port: number | string, answer: string, log = 'listening on :7400'): Record<string, string> => ({
  'pods.txt': crane(
    { containers: [{ name: 'hoist', ports: [{ containerPort: 7400 }], readinessProbe: { httpGet: { port } } }] },
    running({ name: 'hoist', ready: false, state: { running: {} } }),
  ),
  'events.txt': craneEvents(['Unhealthy', `Readiness probe failed: ${answer}`]),
  'depot/crane-0/hoist.log': `${log}\n`,
});
const REFUSED = 'dial tcp 10.1.0.7:7401: connect: connection refused';

export const wrongPortExamples: Examples['matches'] = [
  {
    files: bundleWith(7401, REFUSED),
    expect: { title: 'uses port 7401, but the container listens on 7400', patch: '{"httpGet":{"port":7400}}' },
  },
  { files: bundleWith('admin', 'parsing "admin": invalid syntax'), expect: { title: 'no port of that name' } },

  // Near misses, which get only what the message says.
  { files: bundleWith(7400, REFUSED), expect: { title: 'probe of pod crane-0 fails' } },
  {
    files: bundleWith(7401, 'HTTP probe failed with statuscode: 503'),
    expect: { title: 'probe of pod crane-0 fails' },
  },
  {
    files: bundleWith(7401, REFUSED, 'health server listening on :7401'),
    expect: { title: 'probe of pod crane-0 fails' },
  },
  {
    files: bundleWith(7401, REFUSED, 'ERROR cannot reach the database'),
    expect: { title: 'probe of pod crane-0 fails' },
  },
];
