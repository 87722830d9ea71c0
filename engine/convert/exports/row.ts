import { LRUCache } from 'lru-cache';
import { isObject, type Json, type JsonObject, jsonOf, scalarText, type SOURCE_PARTS } from '../../model/index.ts';

export type Source = Partial<Record<(typeof SOURCE_PARTS)[number], string>>;

/** One event of an export. */
export interface Row {
  message: string;
  /** As written, the surest first. */
  times: string[];
  source: Source;
  level?: string;
}

/** A record's values by their plain names: `kubernetes.pod_name` and `kubernetes.pod.name` are one. */
export type Fields = Map<string, string>;

const names = (text: string): string[] => text.split(/\s+/);
const ofKubernetes = (text: string): string[] => names(text).flatMap((it) => [`kubernetes${it}`, `k8s${it}`]);

/** The fullest first: where a collector has parsed a line, `log` is still all of it. */
export const MESSAGE = names('_raw raw line text log message @message logmessage msg body bodytext eventoriginal');
export const TIME = names('_time @timestamp tsns timestamp date time datetime ts eventtime timegenerated timecreated');
const LEVEL = names('loglevel level severity severitytext');
const ERROR = names('err error errormessage');
const FILE = names('logfilepath filename filepath source');
const HOST = names('hostname _hostname host computer');
const PARTS: Record<keyof Source, string[]> = {
  cluster: [...ofKubernetes('clustername'), ...names('orchestratorclustername tkgcluster clustername cluster')],
  node: [...ofKubernetes('nodename host'), 'nodename', 'node'],
  namespace: [...ofKubernetes('namespacename namespace'), 'namespacename', 'namespace'],
  pod: [...ofKubernetes('podname pod'), 'podname', 'pod'],
  container: [...ofKubernetes('containername container'), 'containername', 'container'],
  unit: names('systemdunit _systemdunit unit syslogidentifier logsyslogappname appname ident program processname'),
};
const KNOWN = new Set([MESSAGE, TIME, LEVEL, ERROR, FILE, HOST, ...Object.values(PARTS), 'sourcetype'].flat());

const LABEL = /^[a-z0-9][a-z0-9-]{0,62}$/;
const SUBDOMAIN = /^[a-z0-9][a-z0-9.-]{0,252}$/;
const HOST_NAME = /^(?!localhost)[A-Za-z0-9][\w.-]{0,200}$/;
/** A name ends up in paths and commands. */
const SHAPES = {
  cluster: SUBDOMAIN,
  node: HOST_NAME,
  namespace: LABEL,
  pod: SUBDOMAIN,
  container: LABEL,
  unit: HOST_NAME,
};
/** A collector that runs as a pod gives its own name as the host's. */
const COLLECTOR = /fluent|filebeat|promtail|vector|otel|splunk|alloy|elastic-agent|logstash/i;
const POD_FILES = [
  /\/pods\/(?<namespace>[^/_]+)_(?<pod>[^/_]+)_[^/]+\/(?<container>[^/]+)\//,
  /\/containers\/(?<pod>[^/_]+)_(?<namespace>[^/_]+)_(?<container>[^/]+)-[0-9a-f]{12,64}\.log$/,
];
const UNIT_FILE =
  /(?:^|[/:])(kubelet|containerd|crio|dockerd?|k3s|rke2-(?:server|agent))(?:\.service|(?:\.std\w+)?\.log)?$/;

const WRAPPERS = /^(?:(?:result|_source|fields|labels|resource|attributes)\.)+/;
const MAX_DEPTH = 5;
const plainNames = new LRUCache<string, string>({ max: 10_000 });

/** Empty for a field that tells nothing of a line's text, time or source. */
export function plainName(key: string): string {
  let name = plainNames.get(key);
  if (name === undefined) {
    name = key
      .trim()
      .toLowerCase()
      .replace(WRAPPERS, '')
      .replace(/\.keyword$| ?\(.*\)$|(?!^)[^a-z0-9]/g, '');
    plainNames.set(key, (name = KNOWN.has(name) ? name : ''));
  }
  return name;
}

/** Kibana writes these for no value. */
export function setField(fields: Fields, name: string, value: string): void {
  if (name && value && value !== '-' && value !== '(empty)' && !fields.has(name)) fields.set(name, value);
}

/** Aria Operations for Logs lists its fields, and gives one that is part of the text by its place there. */
function addListedFields(fields: Fields, list: Json[], text: string): void {
  for (const { name, content, startPosition: start, length } of list.filter(isObject)) {
    const value = typeof start === 'number' ? text.slice(start, start + Number(length)) : content;
    if (typeof name === 'string' && typeof value === 'string') setField(fields, plainName(name), value);
  }
}

export function addFields(fields: Fields, record: JsonObject, prefix = '', depth = 0): Fields {
  for (const [key, given] of Object.entries(record)) {
    // Elasticsearch gives every field as a list, and Splunk one that it found twice.
    const value = Array.isArray(given) ? given[0] : given;
    if (key === 'fields' && Array.isArray(given))
      addListedFields(fields, given, typeof record.text === 'string' ? record.text : '');
    else if (!isObject(value)) setField(fields, plainName(prefix + key), scalarText(value) ?? '');
    else if (key === 'message') setField(fields, plainName(prefix + key), JSON.stringify(value));
    else if (depth < MAX_DEPTH) addFields(fields, value, `${prefix}${key}.`, depth + 1);
  }
  return fields;
}

export function objectIn(text: string): JsonObject | undefined {
  return text.startsWith('{') ? (jsonOf(text) as JsonObject | undefined) : undefined;
}

/** Loki's labels, as JSON or as `{name="value", …}`. */
export function labelsIn(text: string): JsonObject {
  const pairs = (): string[][] => [...text.matchAll(/([\w.]{1,100})="((?:[^"\\]|\\.)*)"/g)].map((it) => it.slice(1));
  return objectIn(text.startsWith('{"') ? text : '') ?? (Object.fromEntries(pairs()) as JsonObject);
}

function firstOf(
  fields: Fields,
  wanted: string[],
  fits?: (value: string, name: string) => boolean,
): string | undefined {
  for (const name of wanted) {
    const value = fields.get(name);
    if (value !== undefined && (fits?.(value, name) ?? true)) return value;
  }
  return undefined;
}

function sourceIn(fields: Fields, message: string): Source {
  // Splunk and Loki make a field of every `pod=…` in a line. That is what the line is about, not who wrote it.
  const isOwn = (value: string, name: string): boolean =>
    /^k(?:ubernetes|8s)/.test(name) ||
    !message.includes(value) ||
    !['="', '=', '":"', '": "'].some((mark) =>
      message
        .toLowerCase()
        .replaceAll('_', '')
        .includes(name + mark + value.toLowerCase()),
    );
  const file = firstOf(fields, FILE, isOwn) ?? '';
  const type = fields.get('sourcetype') ?? '';
  const ofFile: Source = POD_FILES.map((it) => it.exec(file)?.groups).find(Boolean) ?? {};
  const part = (key: keyof Source, other = ofFile[key]): string | undefined =>
    firstOf(fields, PARTS[key], (value, name) => SHAPES[key].test(value) && isOwn(value, name)) ??
    (other !== undefined && SHAPES[key].test(other) ? other : undefined);
  const [pod, container] = [part('pod'), part('container', ofFile.container ?? /^kube:container:(.+)/.exec(type)?.[1])];
  const host = firstOf(fields, HOST, (it, name) => it !== pod && !(pod && COLLECTOR.test(it)) && isOwn(it, name));
  const unit = (pod ?? container) ? undefined : part('unit', (UNIT_FILE.exec(file) ?? UNIT_FILE.exec(type))?.[1]);
  const node = part('node', host);
  return {
    cluster: part('cluster'),
    node,
    namespace: part('namespace'),
    pod,
    container,
    unit: unit?.replace(/\.service$/, ''),
  };
}

const messageIn = (fields: Fields): string | undefined => firstOf(fields, MESSAGE, (it) => !/^\d+$/.test(it));

/** Undefined for a record that has no message. */
export function rowOf(fields: Fields): Row | undefined {
  let message = messageIn(fields);
  if (message === undefined) return undefined;
  // A collector's own record, which the log tool took for the line.
  const isRecord =
    message.startsWith('{') &&
    /^\{"log":|"kubernetes" ?: ?\{|"(?:log|message)" ?:.*"stream" ?: ?"std|"stream" ?: ?"std.*"log" ?:/s.test(message);
  const inner = isRecord ? addFields(new Map(), objectIn(message) ?? {}) : undefined;
  if (inner && messageIn(inner) !== undefined) {
    for (const [name, value] of fields) if (!MESSAGE.includes(name)) setField(inner, name, value);
    return rowOf(inner);
  }
  const source = sourceIn(fields, message);
  // Where a collector has taken a line apart, its error is a field of its own.
  const error = ['_raw', 'line', 'text', 'log'].some((it) => fields.has(it)) ? undefined : firstOf(fields, ERROR);
  if (error && !message.startsWith('{') && !message.includes(error.slice(0, 12)))
    message = `${message.trimEnd()} err=${JSON.stringify(error)}`;
  const times = TIME.flatMap((name) => fields.get(name) ?? []);
  if (fields.has('date') && fields.has('time')) times.push(`${fields.get('date')} ${fields.get('time')}`);
  return { message, times, source, level: firstOf(fields, LEVEL) };
}

export const plainRow = (message: string): Row => ({ message, times: [], source: {} });
