import type { Random } from '../random.ts';

export const START = Date.UTC(2026, 2, 9);
export const SPAN = 24 * 3_600_000;

export type Severity = 'info' | 'warning' | 'error';

export interface Entry {
  time: string;
  severity: Severity;
  message: string;
  fields: [string, string][];
}

export const APPS =
  'billing catalog checkout gateway indexer ledger mailer pricing search session shipping stock'.split(' ');
const THINGS =
  'lease volume endpoint route policy snapshot quota certificate image secret cache shard queue token schema index'.split(
    ' ',
  );
const DOINGS =
  'Synced Reconciling Updated Watching Scheduled Renewed Listed Patched Observed Validated Released Compacted'.split(
    ' ',
  );
const VERBS = 'sync update list watch renew patch fetch release compact validate'.split(' ');
const REASONS = [
  'context canceled',
  'the object has been modified; please apply your changes to the latest version and try again',
  'unexpected EOF',
  'request was throttled by the peer',
  'stream closed before the reply',
];

export function entryAt(random: Random, time: number): Entry {
  const app = random.pick(APPS);
  const thing = random.pick(THINGS);
  const fields: Entry['fields'] = [
    ['controller', `${app}-${thing}`],
    ['object', `team-${random.below(40)}/${app}-${random.hex(6)}`],
  ];
  fields.push(
    random.below(2) ? ['reconcileID', random.uuid()] : ['peer', `${random.address()}:${1024 + random.below(60_000)}`],
  );
  const iso = new Date(time).toISOString();
  if (random.below(12) > 0) {
    fields.push(['duration', `${random.below(900)}.${random.below(1000)}ms`]);
    return { time: iso, severity: 'info', message: `${random.pick(DOINGS)} ${thing} of ${app}`, fields };
  }
  fields.push(['err', `cannot ${random.pick(VERBS)} ${thing} "${app}-${random.hex(8)}": ${random.pick(REASONS)}`]);
  return {
    time: iso,
    severity: random.below(2) ? 'warning' : 'error',
    message: `Failed to ${random.pick(VERBS)} ${thing}`,
    fields,
  };
}

const quoted = (text: string): string => (text.includes('"') ? JSON.stringify(text) : `"${text}"`);
const pairs = ({ fields }: Entry): string => fields.map(([key, value]) => `${key}=${quoted(value)}`).join(' ');
const initial = ({ severity }: Entry): string => severity.charAt(0).toUpperCase();

export function klog(entry: Entry): string {
  const { time } = entry;
  return `${initial(entry)}${time.slice(5, 7)}${time.slice(8, 10)} ${time.slice(11, 23)}417       1 controller.go:214] ${quoted(entry.message)} ${pairs(entry)}`;
}

export function zap({ time, severity, message, fields }: Entry): string {
  const rest = fields.map(([key, value]) => `"${key}":${quoted(value)}`).join(',');
  return `{"level":"${severity === 'warning' ? 'warn' : severity}","ts":"${time}","caller":"server/loop.go:88","msg":${quoted(message)},${rest}}`;
}

export const FORMATS: readonly ((entry: Entry) => string)[] = [
  (entry) => `${entry.time.slice(0, 23)}417203Z stderr F ${klog(entry)}`,
  (entry) => `${entry.time.slice(0, 23)}417203Z stdout F ${zap(entry)}`,
  klog,
  zap,
  (entry) => `time="${entry.time}" level=${entry.severity} msg=${quoted(entry.message)} ${pairs(entry)}`,
  (entry) => `Mar ${entry.time.slice(8, 10)} ${entry.time.slice(11, 19)} worker-3 kubelet[1412]: ${klog(entry)}`,
  (entry) =>
    `${initial(entry)}, [${entry.time.slice(0, 23)}417 #41] ${entry.severity === 'warning' ? 'WARN' : entry.severity.toUpperCase()} -- Director: ${entry.message} ${pairs(entry)}`,
];

/** What the rule kubernetes/registry-not-trusted finds. */
export function untrustedRegistry(entry: Entry, registry: string): Entry {
  const error = `failed to do request: Head "https://${registry}/v2/shop/web/manifests/1.4": tls: failed to verify certificate: x509: certificate signed by unknown authority`;
  return {
    ...entry,
    severity: 'error',
    message: 'Failed to pull image',
    fields: [...entry.fields.slice(2, 3), ['err', error]],
  };
}
