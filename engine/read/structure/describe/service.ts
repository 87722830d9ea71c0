import type { Json, JsonObject } from '../../../model/index.ts';
import { listIn, numberOrName, referenceIn } from '../printed.ts';
import { countIn, given, type ResourceBuilder } from '../resource-builder.ts';
import { asFirstWord, copy, type Describer, setPairs } from './common.ts';
import { type Entry, find, itemsOf, leaveAsText, type Row } from './outline.ts';

const balancersIn = (text: string): Json =>
  text.split(/, */).map((item) => ({ [/^[\d.]+(?: |$)|:/.test(item) ? 'ip' : 'hostname']: asFirstWord(item) }));

/** `endpoints` is no field of the API: for each of `spec.ports`, the first few addresses that are ready. */
export const describeService: Describer = (builder, entries) => {
  setPairs(builder, ['spec', 'selector'], find(entries, 'Selector'));
  copy(builder, entries, [
    ['Type', 'spec.type'],
    ['IP', 'spec.clusterIP'],
    ['External Name', 'spec.externalName'],
    ['Session Affinity', 'spec.sessionAffinity'],
    ['External Traffic Policy', 'spec.externalTrafficPolicy'],
    ['Internal Traffic Policy', 'spec.internalTrafficPolicy'],
    ['LoadBalancer Ingress', 'status.loadBalancer.ingress', balancersIn],
  ]);
  let index = -1;
  for (const { key, value, line } of entries) {
    const [, name, port = '', protocol] = /^(?:(\S+)\s+)?([\w-]+)\/(\w+)$/.exec(value) ?? [];
    if (key === 'Port') {
      const known = { ...(given(name) && { name }), ...(protocol && { port: Number(port), protocol }) };
      builder.set(`spec.ports.${++index}`, known, line);
    } else if (index < 0) continue;
    else if (key === 'TargetPort' && port) builder.set(`spec.ports.${index}.targetPort`, numberOrName(port), line);
    else if (key === 'NodePort') builder.set(`spec.ports.${index}.nodePort`, countIn(port), line);
    else if (key === 'AppProtocol') builder.set(`spec.ports.${index}.appProtocol`, value, line);
    else if (key === 'Endpoints' && (index === 0 || builder.has(`endpoints.${index - 1}`))) {
      builder.set(`endpoints.${index}`, listIn(value), line);
    }
  }
};

function portIn({ text }: Row): JsonObject | undefined {
  const [, name, port, protocol] = /^\s+(\S+)\s+(\d+|<unset>)\s+(TCP|UDP|SCTP)$/.exec(text) ?? [];
  return protocol ? { ...(given(name) && { name }), ...(given(port) && { port: Number(port) }), protocol } : undefined;
}

export const describeEndpoints: Describer = (builder, entries) => {
  const subsets = find(entries, 'Subsets');
  if (!subsets) return;
  builder.set('subsets', [], subsets.line);
  let index = -1;
  let ports = 0;
  for (const row of subsets.rows) {
    const [, key, value] = /^\s+(Addresses|NotReadyAddresses):\s+(.*)/.exec(row.text) ?? [];
    if (key === 'Addresses') [index, ports] = [index + 1, 0];
    if (index < 0) continue;
    const addresses = listIn(value).map((ip) => ({ ip }));
    if (key) builder.set(`subsets.${index}.${key === 'Addresses' ? 'a' : 'notReadyA'}ddresses`, addresses, row.line);
    const port = portIn(row);
    if (port) builder.set(`subsets.${index}.ports.${ports++}`, port, row.line);
  }
};

export const describeEndpointSlice: Describer = (builder, entries) => {
  copy(builder, entries, [['AddressType', 'addressType']]);
  const ports = find(entries, 'Ports');
  if (ports) builder.set('ports', [], ports.line);
  for (const [index, row] of ports?.rows.filter(portIn).entries() ?? [])
    builder.set(['ports', index], portIn(row), row.line);
  const endpoints = find(entries, 'Endpoints');
  if (endpoints) builder.set('endpoints', [], endpoints.line);
  let index = -1;
  for (const { text, line } of endpoints?.rows ?? []) {
    const [, key, value] = /^\s+((?:- )?\w+):\s+(.*)/.exec(text) ?? [];
    if (key === '- Addresses') builder.set(['endpoints', ++index, 'addresses'], listIn(value), line);
    else if (index < 0 || !given(value)) continue;
    else if (key === 'Ready') builder.set(['endpoints', index, 'conditions', 'ready'], value === 'true', line);
    else if (key === 'TargetRef') builder.set(['endpoints', index, 'targetRef'], referenceIn(value), line);
    else if (key === 'NodeName') builder.set(['endpoints', index, 'nodeName'], value, line);
  }
};

function backendIn(text: string): JsonObject | undefined {
  const [, name, port = ''] = /^([a-z\d][a-z\d.-]*):([\w-]+)(?: \(|$)/.exec(text) ?? [];
  if (name) return { service: { name, port: /^\d+$/.test(port) ? { number: Number(port) } : { name: port } } };
  const [, group, kind, resource] = /^APIGroup: (\S+), Kind: (\S+), Name: (\S+)$/.exec(text) ?? [];
  return kind ? { resource: { ...(given(group) && { apiGroup: group }), kind, name: resource } } : undefined;
}

function setRules(builder: ResourceBuilder, entry: Entry | undefined): void {
  let index = -1;
  let paths = 0;
  for (const { text, line } of itemsOf(entry)) {
    if (/^[a-z\d*][a-z\d.*-]*$/.test(text)) {
      builder.set(['spec', 'rules', ++index], text === '*' ? {} : { host: text }, line);
      paths = 0;
    }
    const [, path, rest = ''] = /^(?:(\/\S*)\s+)?(.*)/.exec(text) ?? [];
    const backend = index < 0 ? undefined : backendIn(rest);
    if (backend)
      builder.set(['spec', 'rules', index, 'http', 'paths', paths++], { ...(path && { path }), backend }, line);
  }
}

export const describeIngress: Describer = (builder, entries) => {
  copy(builder, entries, [
    ['Ingress Class', 'spec.ingressClassName'],
    ['Address', 'status.loadBalancer.ingress', balancersIn],
    // Old versions print this name for an Ingress that has no default backend.
    [
      'Default backend',
      'spec.defaultBackend',
      (text) => (text.startsWith('default-http-backend:80 ') ? undefined : backendIn(text)),
    ],
  ]);
  for (const [index, { text, line }] of itemsOf(find(entries, 'TLS')).entries()) {
    const [, secretName, hosts] = /^(?:SNI routes|(\S+) terminates) ?(.*)/.exec(text) ?? [];
    builder.set(['spec', 'tls', index], { ...(secretName && { secretName }), hosts: listIn(hosts) }, line);
  }
  setRules(builder, find(entries, 'Rules'));
  // What kubectl met when it looked a backend up is a message, and no field.
  leaveAsText(entries, /<error: /);
};
