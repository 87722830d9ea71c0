import {
  addressesIn,
  keyOf,
  perSnapshot,
  refOf,
  type Address,
  type AnalyzerContext,
  type BundleView,
  type LogSource,
  type Message,
  type ObjectRef,
  type Signal,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { appOf, inNamespace, isFailing, type App } from './apps.ts';

/** A log's record of a call that failed shortly before collection. */
export interface FailedCall {
  app: App;
  message: Message;
  /** The name did not resolve, so no connection was tried. */
  isLookup: boolean;
  /** Empty where the record does not say what was called. */
  targets: Target[];
}

export interface Target extends Address {
  /** Undefined for an address that is not the cluster's. */
  object: ObjectRef | undefined;
}

const LOOKUP_FAILS =
  /no such host|server misbehaving|name resolution|resolution failed|(?:not|to) resolve|UnknownHost|ENOTFOUND|EAI_AGAIN|not known|host not found|bad address|translate host name|getaddrinfo|lookup \S+(?: on \S+)?: /i;
const CALL_FAILS =
  /connection (?:refused|reset|timed out)|ECONN(?:REFUSED|RESET)|ETIMEDOUT|EHOSTUNREACH|i\/o timeout|no route to host|(?:connect|read|operation) timed out|Connect(?:ion|Timeout)?(?:Exception|Error)|(?:unable|failed|not possible|could not|couldn't|cannot|can't) ?to ?connect|(?:could not|couldn't|cannot|can't) connect|deadline exceeded|rpc error: code = (?:Unavailable|DeadlineExceeded|Canceled|Internal|Unknown)|StatusCode.UNAVAILABLE|no healthy upstream|upstream connect error|no (?:servers|instances) available|not have available server|503 Service Unavailable/i;

const TAIL_LINES = 600;
/** Replicas log the same. */
const LOGS_PER_APP = 4;
const CURRENT_MS = 10 * 60_000;
const DNS_PORT = 53;

const serviceNames = perSnapshot(
  (snapshot, namespace: string | undefined) =>
    // A short name without a dash, such as `cart`, is also a word.
    new Map(
      inNamespace(snapshot, 'Service', namespace).flatMap((it) =>
        /-|service$/.test(it.name) ? [[it.name, refOf(it)]] : [],
      ),
    ),
);

function targetsIn(snapshot: Snapshot, { ref: { namespace } }: App, text: string): Target[] {
  const targets = addressesIn(text)
    .filter(({ port }) => port !== DNS_PORT)
    .map((address) => ({ ...address, object: snapshot.resolve(address.host, namespace) }));
  if (targets.length > 0) return targets;
  // A client that finds its servers in a registry names them with no address.
  const [, host = ''] = /available (?:server )?for (?:client: |service: )?([a-z\d-]+)/i.exec(text) ?? [];
  const object = serviceNames(snapshot, namespace).get(host.toLowerCase());
  return object ? [{ host, object }] : [];
}

function callsIn(bundle: BundleView, snapshot: Snapshot, app: App, log: LogSource, fails: boolean): FailedCall[] {
  const from = Math.max(log.line, log.endLine - TAIL_LINES);
  const tail = bundle.lines(log.file, from, log.endLine).join('\n');
  // Decoding costs far more than searching.
  if (!LOOKUP_FAILS.test(tail) && !CALL_FAILS.test(tail)) return [];
  // A program that is stuck or waits to restart writes nothing more, so its last words stay current.
  const now = fails ? log.lastTime : (snapshot.collectedAt ?? log.lastTime);
  const calls: FailedCall[] = [];
  for (const message of bundle.messages(log, from)) {
    const { text, level } = message;
    const time = message.time ?? log.lastTime;
    if (level === 'debug' || (now !== null && time !== null && now - time > CURRENT_MS)) continue;
    const isLookup = LOOKUP_FAILS.test(text);
    if (!isLookup && !CALL_FAILS.test(text)) continue;
    // The cause is at the bottom of a long trace.
    const lines = text.split('\n').filter((line) => !/^\s*(?:at |File ")/.test(line));
    calls.push({ app, message, isLookup, targets: targetsIn(snapshot, app, lines.join('\n')) });
  }
  return calls;
}

const known = new WeakMap<App, FailedCall[]>();

/** Oldest first. This reads logs, so ask only about an app that is under suspicion. */
export function failedCallsOf(bundle: BundleView, snapshot: Snapshot, app: App): FailedCall[] {
  let calls = known.get(app);
  if (calls) return calls;
  const fails = isFailing(app);
  const pods = app.pods.toSorted((a, b) => Number(b.health === 'failing') - Number(a.health === 'failing'));
  const sources = pods.length > 0 ? pods.slice(0, LOGS_PER_APP) : [app.ref];
  const logs = new Set(sources.flatMap((it) => snapshot.logsOf(it)));
  calls = [...logs]
    .filter(({ origin }) => fails || !origin.previous)
    .slice(0, LOGS_PER_APP)
    .flatMap((log) => callsIn(bundle, snapshot, app, log, fails));
  known.set(app, calls);
  return calls;
}

export const names = ({ targets }: FailedCall, object: ObjectRef, port?: number): boolean =>
  targets.some((it) => it.object && keyOf(it.object) === keyOf(object) && (port === undefined || it.port === port));

/** Finds the logs that are worth reading where no object is under suspicion yet. */
export const COMPLAINTS: Record<string, Signal> = {
  complaint: {
    role: 'context',
    about: 'none',
    match: [
      {
        in: ['log'],
        any: [
          'no such host',
          'server misbehaving',
          'name resolution',
          'resolution failed',
          'not resolve host',
          'UnknownHostException',
          'getaddrinfo',
          'service not known',
          'host not found in upstream',
          'bad address',
          'connection refused',
          'ECONNREFUSED',
          'ETIMEDOUT',
          'i/o timeout',
          'connect timed out',
          'connection timed out',
        ],
      },
    ],
  },
};

/** The apps whose logs have a hit of `COMPLAINTS`. */
export function complainersIn({ bundle, hitGroups }: AnalyzerContext, snapshot: Snapshot): App[] {
  const ids = new Set(hitGroups('complaint').flatMap(({ spans }) => [...spans.keys()]));
  const logs = bundle.logs().filter(({ id, origin }) => ids.has(id) && origin.cluster === snapshot.cluster);
  const writers = logs.flatMap((log) => snapshot.writerOf(log) ?? []).filter(({ kind }) => kind !== 'Node');
  return [...new Set(writers.flatMap((it) => appOf(snapshot, it) ?? []))];
}
