import type { Json } from '../../../model/index.ts';
import { accessModesIn, labelsIn, listIn, namespacedIn, referenceIn, selectorIn, setQuota } from '../printed.ts';
import { given, type ResourceBuilder } from '../resource-builder.ts';
import type { Cells } from './header.ts';

export type Shaper = (builder: ResourceBuilder, cells: Cells) => void;

/** A row does not show a port's name or target. */
const service: Shaper = (builder, cells) => {
  builder.set('spec.selector', labelsIn(cells.SELECTOR));
  if (cells.TYPE === 'ExternalName') builder.set('spec.externalName', given(cells['EXTERNAL-IP']));
  if (!cells['PORT(S)']) return;
  const ports = [...cells['PORT(S)'].matchAll(/\b(\d+)(?::(\d+))?\/([A-Z]+)/g)].map(([, port, nodePort, protocol]) => ({
    port: Number(port),
    protocol,
    ...(nodePort && { nodePort: Number(nodePort) }),
  }));
  builder.set('spec.ports', ports);
};

type Subset = Record<'addresses' | 'ports', Json[]>;

/** A row shows the first few addresses that are ready. It is blank where there are only others. */
const endpoints: Shaper = (builder, { ENDPOINTS: cell }) => {
  if (cell === undefined) return;
  const portsByAddress = new Map<string, number[]>();
  for (const item of listIn(cell)) {
    const [, v6, ip = v6 ?? item, port] = /^(?:\[(.*)\]|([\d.]+)):(\d+)$/.exec(item) ?? [];
    portsByAddress.set(ip, [...(portsByAddress.get(ip) ?? []), ...(port ? [Number(port)] : [])]);
  }
  const subsets = new Map<string, Subset>();
  for (const [ip, ports] of portsByAddress) {
    const subset: Subset = subsets.get(ports.join()) ?? { addresses: [], ports: ports.map((port) => ({ port })) };
    subset.addresses.push({ ip });
    subsets.set(ports.join(), subset);
  }
  builder.set('subsets', cell === '' ? [{ addresses: [] }] : [...subsets.values()]);
};

/** A row shows addresses whether they are ready or not. */
const endpointSlice: Shaper = (builder, cells) => {
  builder.set('addressType', cells.ADDRESSTYPE);
  const ports = listIn(cells.PORTS).map((port) => (/^\d+$/.test(port) ? { port: Number(port) } : { name: port }));
  const all = listIn(cells.ENDPOINTS).map((address) => ({ addresses: [address] }));
  if (cells.PORTS) builder.set('ports', ports);
  if (cells.ENDPOINTS) builder.set('endpoints', all);
};

const volume: Shaper = (builder, cells) => {
  builder.set('spec.accessModes', accessModesIn(cells['ACCESS MODES'] ?? cells.ACCESSMODES));
  builder.set('spec.claimRef', namespacedIn(cells.CLAIM));
  if (cells.STORAGECLASS === '') builder.set('spec.storageClassName', '');
};

const quota: Shaper = (builder, cells) => {
  for (const item of [cells.REQUEST, cells.LIMIT].join(', ').split(', ')) {
    const [, resource, used = '', hard = ''] = /^(\S+): ([^\s/]+)\/(\S+)$/.exec(item) ?? [];
    if (resource) setQuota(builder, resource, used, hard);
  }
};

const selecting: Shaper = (builder, cells) => builder.set('spec.selector', selectorIn(cells.SELECTOR));

/** By kind, the cells that hold a list, a selector or a reference. */
export const SPECS: Record<string, Shaper> = {
  Service: service,
  Endpoints: endpoints,
  EndpointSlice: endpointSlice,
  NetworkPolicy: (builder, cells) => builder.set('spec.podSelector', selectorIn(cells['POD-SELECTOR'])),
  APIService: (builder, cells) => builder.set('spec.service', namespacedIn(cells.SERVICE)),
  HorizontalPodAutoscaler: (builder, cells) => builder.set('spec.scaleTargetRef', referenceIn(cells.REFERENCE)),
  PersistentVolume: volume,
  PersistentVolumeClaim: (builder, cells) =>
    builder.set('status.accessModes', accessModesIn(cells['ACCESS MODES'] ?? cells.ACCESSMODES)),
  ResourceQuota: quota,
  Deployment: selecting,
  ReplicaSet: selecting,
  Job: selecting,
  ReplicationController: (builder, cells) => builder.set('spec.selector', labelsIn(cells.SELECTOR)),
  DaemonSet: (builder, cells) => {
    selecting(builder, cells);
    builder.set('spec.template.spec.nodeSelector', labelsIn(cells['NODE SELECTOR'] ?? cells['NODE-SELECTOR']));
  },
};
