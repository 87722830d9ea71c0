import type { Json, JsonObject } from '../../../model/index.ts';
import { countIn, type Draft, given } from '../draft.ts';
import { listIn, numberOrName, referenceIn } from '../printed.ts';
import { asFirstWord, copy, type Describer, setPairs } from './common.ts';
import { type Entry, find, itemsOf, leaveAsText, type Row } from './outline.ts';

const balancersIn = (text: string): Json =>
  text.split(/, */).map((item) => ({ [/^[\d.]+(?: |$)|:/.test(item) ? 'ip' : 'hostname']: asFirstWord(item) }));

/** `endpoints` is no field of the API: for each of `spec.ports`, the first few addresses that are ready. */
export const describeService: Describer = (draft, entries) => {
  setPairs(draft, ['spec', 'selector'], find(entries, 'Selector'));
  copy(draft, entries, [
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
      draft.set(`spec.ports.${++index}`, known, line);
    } else if (index < 0) continue;
    else if (key === 'TargetPort' && port) draft.set(`spec.ports.${index}.targetPort`, numberOrName(port), line);
    else if (key === 'NodePort') draft.set(`spec.ports.${index}.nodePort`, countIn(port), line);
    else if (key === 'AppProtocol') draft.set(`spec.ports.${index}.appProtocol`, value, line);
    else if (key === 'Endpoints' && (index === 0 || draft.has(`endpoints.${index - 1}`))) {
      draft.set(`endpoints.${index}`, listIn(value), line);
    }
  }
};

function portIn({ text }: Row): JsonObject | undefined {
  const [, name, port, protocol] = /^\s+(\S+)\s+(\d+|<unset>)\s+(TCP|UDP|SCTP)$/.exec(text) ?? [];
  return protocol ? { ...(given(name) && { name }), ...(given(port) && { port: Number(port) }), protocol } : undefined;
}

export const describeEndpoints: Describer = (draft, entries) => {
  const subsets = find(entries, 'Subsets');
  if (!subsets) return;
  draft.set('subsets', [], subsets.line);
  let index = -1;
  let ports = 0;
  for (const row of subsets.rows) {
    const [, key, value] = /^\s+(Addresses|NotReadyAddresses):\s+(.*)/.exec(row.text) ?? [];
    if (key === 'Addresses') [index, ports] = [index + 1, 0];
    if (index < 0) continue;
    const addresses = listIn(value).map((ip) => ({ ip }));
    if (key) draft.set(`subsets.${index}.${key === 'Addresses' ? 'a' : 'notReadyA'}ddresses`, addresses, row.line);
    const port = portIn(row);
    if (port) draft.set(`subsets.${index}.ports.${ports++}`, port, row.line);
  }
};

export const describeEndpointSlice: Describer = (draft, entries) => {
  copy(draft, entries, [['AddressType', 'addressType']]);
  const ports = find(entries, 'Ports');
  if (ports) draft.set('ports', [], ports.line);
  for (const [index, row] of ports?.rows.filter(portIn).entries() ?? [])
    draft.set(['ports', index], portIn(row), row.line);
  const endpoints = find(entries, 'Endpoints');
  if (endpoints) draft.set('endpoints', [], endpoints.line);
  let index = -1;
  for (const { text, line } of endpoints?.rows ?? []) {
    const [, key, value] = /^\s+((?:- )?\w+):\s+(.*)/.exec(text) ?? [];
    if (key === '- Addresses') draft.set(['endpoints', ++index, 'addresses'], listIn(value), line);
    else if (index < 0 || !given(value)) continue;
    else if (key === 'Ready') draft.set(['endpoints', index, 'conditions', 'ready'], value === 'true', line);
    else if (key === 'TargetRef') draft.set(['endpoints', index, 'targetRef'], referenceIn(value), line);
    else if (key === 'NodeName') draft.set(['endpoints', index, 'nodeName'], value, line);
  }
};

function backendIn(text: string): JsonObject | undefined {
  const [, name, port = ''] = /^([a-z\d][a-z\d.-]*):([\w-]+)(?: \(|$)/.exec(text) ?? [];
  if (name) return { service: { name, port: /^\d+$/.test(port) ? { number: Number(port) } : { name: port } } };
  const [, group, kind, resource] = /^APIGroup: (\S+), Kind: (\S+), Name: (\S+)$/.exec(text) ?? [];
  return kind ? { resource: { ...(given(group) && { apiGroup: group }), kind, name: resource } } : undefined;
}

function setRules(draft: Draft, entry: Entry | undefined): void {
  let index = -1;
  let paths = 0;
  for (const { text, line } of itemsOf(entry)) {
    if (/^[a-z\d*][a-z\d.*-]*$/.test(text)) {
      draft.set(['spec', 'rules', ++index], text === '*' ? {} : { host: text }, line);
      paths = 0;
    }
    const [, path, rest = ''] = /^(?:(\/\S*)\s+)?(.*)/.exec(text) ?? [];
    const backend = index < 0 ? undefined : backendIn(rest);
    if (backend)
      draft.set(['spec', 'rules', index, 'http', 'paths', paths++], { ...(path && { path }), backend }, line);
  }
}

export const describeIngress: Describer = (draft, entries) => {
  copy(draft, entries, [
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
    draft.set(['spec', 'tls', index], { ...(secretName && { secretName }), hosts: listIn(hosts) }, line);
  }
  setRules(draft, find(entries, 'Rules'));
  // What kubectl met when it looked a backend up is a message, and no field.
  leaveAsText(entries, /<error: /);
};
