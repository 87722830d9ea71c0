import { textAt, type BundleView, type Examples } from '../../../engine/model/index.ts';
import { changePodTemplate } from '../shared/steps.ts';
import { crane, craneEvents, running } from './examples.ts';
import { harmOf, patchOf, READ_PROBE, type Told, type FailingProbe, type Probe } from './probes.ts';

type Protocol = 'HTTP' | 'HTTPS' | 'gRPC' | 'TCP';

/** What the kubelet's report shows the other end to speak. Null where it shows only that it is something else. */
const ANSWERS: [asked: Protocol[], wording: RegExp, served: Protocol | null][] = [
  [['HTTPS'], /server gave HTTP response to HTTPS client/, 'HTTP'],
  [['HTTPS'], /does not look like a TLS handshake/, null],
  [
    ['HTTP'],
    /HTTP request to an HTTPS server|plain HTTP request was sent to HTTPS|malformed HTTP \w+ "\\+x15\\+x03/,
    'HTTPS',
  ],
  // The first frame of HTTP/2 starts with its length, which is small.
  [['HTTP'], /malformed HTTP [\w ]+ "\\+x00\\+x00/, 'gRPC'],
  [['HTTP'], /malformed HTTP/, null],
  [['gRPC'], /error reading server preface|frame too large|unexpected content-type/, 'HTTP'],
];

function protocolOf({ handler, value }: Probe): Protocol {
  if (handler !== 'httpGet') return handler === 'grpc' ? 'gRPC' : 'TCP';
  return textAt(value, 'httpGet.scheme') === 'HTTPS' ? 'HTTPS' : 'HTTP';
}

/** Undefined where nothing shows a mismatch. */
function servedBy({
  probe,
  passing,
  event,
  declarer,
  pod,
}: FailingProbe): { served: Protocol | null; other?: Probe } | undefined {
  const asked = protocolOf(probe);
  const text = event?.text ?? '';
  const sibling = passing.find((it) => it.port === probe.port && protocolOf(it) !== asked);
  const other = sibling?.handler === 'tcpSocket' ? undefined : sibling;
  const answer = ANSWERS.find(([protocols, wording]) => protocols.includes(asked) && wording.test(text));
  if (answer) return { served: other ? protocolOf(other) : answer[2], other };
  // A status code is an answer in HTTP, unless a mesh's proxy gave it.
  if (asked === 'TCP' || (declarer === pod && /statuscode: (?!400)|NOT_SERVING|unhealthy \(/.test(text)))
    return undefined;
  if (other) return { served: protocolOf(other), other };
  return sibling && /\bEOF\b|connection reset|failed to connect service/.test(text) ? { served: null } : undefined;
}

/** The probe's answer, or another probe that passes on the same port, shows that something else is served there. */
export function wrongProtocol(bundle: BundleView, failing: FailingProbe, kind: string): Told | undefined {
  const found = servedBy(failing);
  if (!found) return undefined;
  const { probe, declarer } = failing;
  const { served, other } = found;
  const asked = protocolOf(probe);
  const changesScheme = probe.handler === 'httpGet' && served?.startsWith('HTTP');
  // A passing probe shows a check that works. Without one, only a change of scheme is certain.
  const change = changesScheme
    ? { httpGet: { scheme: served } }
    : other && { [probe.handler]: null, [other.handler]: other.value[other.handler] };
  return {
    title: `The {{type}} probe of {{workload}} uses the wrong protocol: it sends ${asked} to port {{port}}, which ${served ? `serves ${served}` : `does not support ${asked}`}`,
    cause: `Container {{container}} accepts connections on port {{port}}, but not in ${asked}, so its {{type}} probe can never pass. ${harmOf(failing)}`,
    values: {},
    confidence: served ? 'confirmed' : 'likely',
    evidence: other ? [bundle.cite(declarer, [...other.path, other.handler, 'port'])] : [],
    steps: [
      READ_PROBE,
      ...changePodTemplate(
        kind,
        served
          ? `Make the {{type}} probe use ${served}.`
          : 'Use a tcpSocket or exec probe, or the port that serves the health check.',
        change && patchOf(failing, change),
      ),
    ],
  };
}

const bundleWith = (
  readinessProbe: object,
  livenessProbe: object | undefined,
  answer: string,
): Record<string, string> => ({
  'pods.txt': crane(
    { containers: [{ name: 'hoist', ports: [{ containerPort: 7400 }], readinessProbe, livenessProbe }] },
    running({ name: 'hoist', ready: false, state: { running: {} } }),
  ),
  'events.txt': craneEvents(['Unhealthy', `Readiness probe failed: ${answer}`]),
});
const [HTTP, GRPC] = [{ httpGet: { port: 7400 } }, { grpc: { port: 7400 } }];

export const wrongProtocolExamples: Examples['matches'] = [
  {
    files: bundleWith(HTTP, GRPC, 'Get "http://10.1.0.7:7400/": EOF'),
    expect: { title: 'sends HTTP to port 7400, which serves gRPC', patch: '{"httpGet":null,"grpc":{"port":7400}}' },
  },
  {
    files: bundleWith(GRPC, HTTP, 'timeout: failed to connect service "10.1.0.7:7400" within 1s'),
    expect: { title: 'sends gRPC to port 7400, which serves HTTP' },
  },
  {
    files: bundleWith(
      { httpGet: { port: 7400, scheme: 'HTTPS' } },
      undefined,
      'http: server gave HTTP response to HTTPS client',
    ),
    expect: { patch: '{"httpGet":{"scheme":"HTTP"}}' },
  },

  // Near misses, which get only what the message says.
  {
    files: bundleWith(HTTP, GRPC, 'HTTP probe failed with statuscode: 503'),
    expect: { title: 'probe of pod crane-0 fails' },
  },
  {
    files: bundleWith(HTTP, undefined, 'Get "http://10.1.0.7:7400/": EOF'),
    expect: { title: 'probe of pod crane-0 fails' },
  },
];
