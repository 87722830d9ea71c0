import {
  listAt,
  partsAt,
  scalarText,
  textAt,
  type FieldPath,
  type JsonObject,
  type Part,
  type Snapshot,
  type Values,
} from '../../../engine/model/index.ts';
import { dnsServiceOf } from './cluster-dns.ts';

/** A setting that keeps a pod from resolving the names of Services. The texts are templates. */
export interface DnsFault {
  name: string;
  field: FieldPath;
  /** Follows "has". */
  setting: string;
  effect: string;
  remedy: string;
  /** Of the pod's spec, where one change is certain to fix it. */
  patch?: JsonObject;
  values?: Values;
  /** The setting alone does not prove it, so only failed lookups count. */
  isDoubtful?: boolean;
  /** Only this name is affected, and it resolves to this address. */
  alias?: { host: string; ip: string };
}

/** A cache on each node answers for the cluster's DNS at such an address. */
const NODE_LOCAL = /^169\.254\./;
const PRIVATE = /^(?:10|100|172|192\.168|198\.1[89])\.|:/;

function resolverFault(snapshot: Snapshot, { value, path }: Part): DnsFault | undefined {
  const policy = textAt(value, 'dnsPolicy') ?? 'ClusterFirst';
  const usual = value.hostNetwork === true ? 'ClusterFirstWithHostNet' : 'ClusterFirst';
  const fix = { field: [...path, 'dnsPolicy'], remedy: `Set dnsPolicy to ${usual}.`, patch: { dnsPolicy: usual } };
  const asksNode = "It queries the node's DNS servers, which do not know the cluster's names.";
  if (policy === 'Default') return { ...fix, name: 'default', setting: 'dnsPolicy Default', effect: asksNode };
  if (policy === 'ClusterFirst' && value.hostNetwork === true) {
    const setting = 'hostNetwork without dnsPolicy ClusterFirstWithHostNet';
    return { ...fix, name: 'host-network', field: [...path, 'hostNetwork'], setting, effect: asksNode };
  }
  if (policy !== 'None') return undefined;

  const servers = listAt(value, 'dnsConfig.nameservers').map((it) => scalarText(it) ?? '');
  const own = textAt(dnsServiceOf(snapshot)?.body, 'spec.clusterIP');
  const [first = ''] = servers;
  const hasSearches = listAt(value, 'dnsConfig.searches').some((it) => /(?:^|\.)svc\./.test(scalarText(it) ?? ''));
  if (first === own || NODE_LOCAL.test(first)) {
    const effect = 'A short name is not completed with the namespace and the domain of the cluster.';
    const setting = 'dnsPolicy None with no search domain of the cluster';
    return hasSearches ? undefined : { ...fix, name: 'searches', setting, effect, isDoubtful: true };
  }
  return {
    ...fix,
    name: 'nameserver',
    field: [...path, 'dnsConfig', 'nameservers', 0],
    setting: 'dnsPolicy None with the nameserver {{servers}}',
    effect:
      own || !PRIVATE.test(first)
        ? "That is not the cluster's DNS{{#own}}, which is at {{own}}{{/own}}."
        : "The bundle does not show the address of the cluster's DNS, but that server does not resolve these names.",
    remedy: `Set dnsPolicy to ${usual}, and remove dnsConfig.nameservers.`,
    patch: { dnsPolicy: usual, dnsConfig: { nameservers: null } },
    values: { servers: servers.join(', '), own },
    isDoubtful: !own && PRIVATE.test(first),
  };
}

function aliasFaults(snapshot: Snapshot, spec: Part, namespace: string | undefined): DnsFault[] {
  return partsAt(spec, 'hostAliases').flatMap(({ value, path }) =>
    listAt(value, 'hostnames').flatMap((entry): DnsFault[] => {
      const [host, ip] = [scalarText(entry) ?? '', textAt(value, 'ip') ?? ''];
      const named = snapshot.resolve(host, namespace);
      const own = textAt(named?.kind === 'Service' ? snapshot.find(named)?.body : undefined, 'spec.clusterIP');
      if (!own || own === ip) return [];
      return [
        {
          name: `alias ${host}`,
          field: [...path, 'ip'],
          setting: 'a hostAliases entry that points {{host}} to {{ip}}',
          effect: 'An entry in /etc/hosts overrides DNS, so its calls go there and not to the Service of that name.',
          remedy: 'Remove {{host}} from hostAliases.',
          values: { host, ip },
          alias: { host, ip },
        },
      ];
    }),
  );
}

export function dnsFaultsOf(snapshot: Snapshot, spec: Part, namespace: string | undefined): DnsFault[] {
  return [resolverFault(snapshot, spec) ?? [], aliasFaults(snapshot, spec, namespace)].flat();
}
