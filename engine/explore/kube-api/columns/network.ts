import { type JsonObject, listAt, textAt, valueAt } from '../../../model/index.ts';
import { textsAt } from '../kinds.ts';
import { age, type Columns, each, firstFew, labels, NONE, or, type Reader, selector, UNKNOWN, UNSET } from './cells.ts';

function balancers(body: JsonObject): string[] {
  const all = listAt(body, 'status.loadBalancer.ingress').map((it) => textAt(it, 'ip') || textAt(it, 'hostname') || '');
  return [...new Set(all)].filter(Boolean).sort();
}

const externalAddress: Reader = (body) => {
  const type = textAt(body, 'spec.type') ?? 'ClusterIP';
  const own = textsAt(body, 'spec.externalIPs');
  if (type === 'ExternalName') return textAt(body, 'spec.externalName') ?? UNKNOWN;
  return type === 'LoadBalancer' ? [...balancers(body), ...own].join(',') || '<pending>' : own.join(',') || NONE;
};

const servicePorts: Reader = (body) =>
  listAt(body, 'spec.ports')
    .map((it) => `${[textAt(it, 'port'), textAt(it, 'nodePort')].filter(Boolean).join(':')}/${textAt(it, 'protocol')}`)
    .join(',') || NONE;

const endpoints: Reader = (body) => {
  const subsets = listAt(body, 'subsets');
  const all = subsets.flatMap((subset) => {
    const [addresses, ports] = [each(subset, 'addresses', 'ip'), each(subset, 'ports', 'port')];
    if (ports.length === 0) return addresses;
    return ports.flatMap((port) => addresses.map((ip) => (ip.includes(':') ? `[${ip}]:${port}` : `${ip}:${port}`)));
  });
  return subsets.length === 0 ? NONE : firstFew(all);
};

const hosts: Reader = (body) => {
  const all = each(body, 'spec.rules', 'host');
  const shown = all.filter(Boolean).slice(0, 3);
  const isCut = shown.length === 3 && all.lastIndexOf(shown[2] ?? '') < all.length - 1;
  return (shown.join(',') || '*') + (isCut ? ` + ${all.length - 3} more...` : '');
};

const parameters: Reader = (body) => {
  const [kind, group, name] = ['kind', 'apiGroup', 'name'].map((it) => textAt(body, `spec.parameters.${it}`));
  return valueAt(body, 'spec.parameters') ? `${kind}${group ? `.${group}` : ''}/${name}` : NONE;
};

export const NETWORK_COLUMNS: Record<string, Columns> = {
  Service: {
    Type: 'spec.type',
    'Cluster-IP': or('spec.clusterIP', NONE),
    'External-IP': externalAddress,
    'Port(s)': servicePorts,
    Age: age,
    '+Selector': labels('spec.selector'),
  },
  Endpoints: { Endpoints: endpoints, Age: age },
  EndpointSlice: {
    AddressType: 'addressType',
    Ports: (body) =>
      firstFew(listAt(body, 'ports').map((it) => textAt(it, 'port') ?? textAt(it, 'name') ?? '*')) || UNSET,
    Endpoints: (body) => firstFew(listAt(body, 'endpoints').flatMap((it) => textsAt(it, 'addresses'))) || UNSET,
    Age: age,
  },
  Ingress: {
    Class: or('spec.ingressClassName', NONE),
    Hosts: hosts,
    Address: (body) => balancers(body).join(','),
    Ports: (body) => (listAt(body, 'spec.tls').length > 0 ? '80, 443' : '80'),
    Age: age,
  },
  IngressClass: { Controller: 'spec.controller', Parameters: parameters, Age: age },
  NetworkPolicy: { 'Pod-Selector': selector('spec.podSelector'), Age: age },
};
