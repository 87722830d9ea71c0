import type { JsonObject } from '../../../model/index.ts';
import { numberOrName } from '../printed.ts';
import type { ResourceBuilder } from '../resource-builder.ts';
import { copy, setQuantities } from './common.ts';
import { childrenOf, type Entry, find, itemsOf } from './outline.ts';

function setPorts(builder: ResourceBuilder, at: string, entries: readonly Entry[]): void {
  const entry = find(entries, 'Port', 'Ports');
  if (!entry) return;
  const portsIn = (text = ''): RegExpExecArray[] => [...text.matchAll(/\b(\d+)\/([A-Z]+)(?: \(([\w-]+)\))?/g)];
  const onHost = portsIn(find(entries, 'Host Port', 'Host Ports')?.value);
  const ports = portsIn(entry.value).map(([, port, protocol, name], index) => {
    const hostPort = Number(onHost[index]?.[1] ?? 0);
    return { containerPort: Number(port), protocol, ...(name && { name }), ...(hostPort > 0 && { hostPort }) };
  });
  builder.set(`${at}.ports`, ports, entry.line);
}

const PROBE =
  /^(\S+) (.*?) ?delay=(\d+)s timeout=(\d+)s period=(\d+)s (?:#success|successThreshold)=(\d+) (?:#failure|failureThreshold)=(\d+)/s;
const HOST_PORT = String.raw`(?:\[([^\]]*)\]|([^:/]*)):([\w-]+)`;
const HTTP_GET = new RegExp(String.raw`^(https?)://${HOST_PORT}(\S*)$`);

function handlerOf(type: string, target: string): JsonObject {
  if (type === 'http-get') {
    const [, scheme, v6, host = v6, port = '', escaped] = HTTP_GET.exec(target) ?? [];
    if (!scheme) return {};
    // Go escapes the query along with the path.
    const path = escaped?.replace(/%([2-7][\dA-F])/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
    const address = { ...(host && { host }), ...(path && { path }), port: numberOrName(port) };
    return { httpGet: { ...address, scheme: scheme.toUpperCase() } };
  }
  if (type === 'exec') {
    // Where one argument ends is not shown, but a shell's script is one.
    const [, words = '', script] = /^(.*?\b(?:ba|a)?sh -\w*c(?= )|.*)(?: (.*))?$/s.exec(target.slice(1, -1)) ?? [];
    return { exec: { command: [...(words.match(/\S+/g) ?? []), ...(script ? [script] : [])] } };
  }
  const [, host, port, service = ''] = /^(\S*):([\w-]+)(?: (\S*))?$/.exec(target) ?? [];
  if (!port) return {};
  if (type === 'grpc') return { grpc: { port: numberOrName(port), service } };
  return type === 'tcp-socket' ? { tcpSocket: { ...(host && { host }), port: numberOrName(port) } } : {};
}

function setProbe(builder: ResourceBuilder, field: string, entry: Entry | undefined): void {
  if (!entry) return;
  const text = [entry.value, ...entry.rows.map((row) => row.text)].join('\n');
  const [, type, target = '', ...numbers] = PROBE.exec(text) ?? [];
  if (!type) return;
  const [initialDelaySeconds, timeoutSeconds, periodSeconds, successThreshold, failureThreshold] = numbers.map(Number);
  const timing = { initialDelaySeconds, timeoutSeconds, periodSeconds, successThreshold, failureThreshold };
  builder.set(field, { ...handlerOf(type, target.trim()), ...timing }, entry.line);
}

const optionalIn = (text: string): JsonObject => (/\sOptional: true$/.test(text) ? { optional: true } : {});

function sourceOf(value: string): JsonObject | undefined {
  const [, key, source, name] = /^<set to the key '(.*)' (?:in|of) (secret|config map) '(.*)'>/.exec(value) ?? [];
  if (source)
    return { [source === 'secret' ? 'secretKeyRef' : 'configMapKeyRef']: { name, key, ...optionalIn(value) } };
  const [, fieldPath, resource] = /(?:^| )\((?:v1:(\S+)|((?:limits|requests)\.[\w-]+))\)$/.exec(value) ?? [];
  if (fieldPath) return { fieldRef: { fieldPath } };
  return resource ? { resourceFieldRef: { resource } } : undefined;
}

function setEnvironment(builder: ResourceBuilder, at: string, entries: readonly Entry[]): void {
  for (const [index, { key, value, line }] of childrenOf(find(entries, 'Environment')).entries()) {
    const valueFrom = sourceOf(value);
    builder.set(`${at}.env.${index}`, valueFrom ? { name: key, valueFrom } : { name: key, value }, line);
  }
  let sources = 0;
  for (const { text, line } of itemsOf(find(entries, 'Environment Variables from'))) {
    const [, name, kind, prefix] = /^(\S+)\s+(ConfigMap|Secret)(?: with prefix '(.*)')?\s/.exec(text) ?? [];
    const source = { [kind === 'Secret' ? 'secretRef' : 'configMapRef']: { name, ...optionalIn(text) } };
    if (kind) builder.set(`${at}.envFrom.${sources++}`, { ...source, ...(prefix && { prefix }) }, line);
  }
}

export function setContainer(builder: ResourceBuilder, at: string, container: Entry): void {
  const entries = childrenOf(container);
  builder.set(`${at}.name`, container.key, container.line);
  copy(builder, entries, [['Image', `${at}.image`]]);
  setPorts(builder, at, entries);
  for (const key of ['Command', 'Args']) {
    for (const [index, { text, line }] of itemsOf(find(entries, key)).entries()) {
      builder.set(`${at}.${key.toLowerCase()}.${index}`, text, line);
    }
  }
  setQuantities(builder, `${at}.resources.limits`, find(entries, 'Limits'));
  setQuantities(builder, `${at}.resources.requests`, find(entries, 'Requests'));
  for (const key of ['Liveness', 'Readiness', 'Startup']) {
    setProbe(builder, `${at}.${key.toLowerCase()}Probe`, find(entries, key));
  }
  setEnvironment(builder, at, entries);
  let mounts = 0;
  for (const { text, line } of itemsOf(find(entries, 'Mounts'))) {
    const [, mountPath, name, mode, subPath] = /^(\S+) from (\S+) \((r[ow])(?:,path="(.*)")?/.exec(text) ?? [];
    const mount = { name, mountPath, readOnly: mode === 'ro', ...(subPath && { subPath }) };
    if (name) builder.set(`${at}.volumeMounts.${mounts++}`, mount, line);
  }
}
