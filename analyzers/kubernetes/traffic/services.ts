import {
  hasEnded,
  hasLabels,
  isObject,
  listAt,
  numberAt,
  objectAt,
  partsAt,
  perSnapshot,
  textAt,
  valueAt,
  wholeOf,
  type EditedObject,
  type FieldPath,
  type JsonObject,
  type ObjectRef,
  type Resource,
  type Snapshot,
  type StepSource,
  type Values,
} from '../../../engine/model/index.ts';
import { groupBy } from '../shared/workloads.ts';
import { appsIn, inNamespace, isReady, podLabelsOf, type App } from './apps.ts';

export interface ServicePort {
  index: number;
  path: FieldPath;
  name: string | undefined;
  port: number;
  protocol: string;
  /** Undefined in a table row. */
  target: number | string | undefined;
}

export function portsOf(service: Resource): ServicePort[] {
  return partsAt(wholeOf(service), 'spec.ports').map(({ value, path }, index) => {
    const port = numberAt(value, 'port') ?? 0;
    const target = numberAt(value, 'targetPort') ?? textAt(value, 'targetPort') ?? (service.partial ? undefined : port);
    return { index, path, name: textAt(value, 'name'), port, protocol: textAt(value, 'protocol') ?? 'TCP', target };
  });
}

export const offeredText = (service: Resource): string =>
  [...new Set(portsOf(service).map(({ port }) => port))].join(', ');

/** Its name gives the pods' own addresses, so its ports bind no caller. */
export const isHeadless = (service: Resource | undefined): boolean =>
  textAt(service?.body, 'spec.clusterIP') === 'None';
export const isAlias = ({ body }: Resource): boolean => textAt(body, 'spec.type') === 'ExternalName';

/** Undefined where Kubernetes does not choose the endpoints, or a table does not show how. */
export function selectorOf(service: Resource): JsonObject | undefined {
  const selector = objectAt(service.body, 'spec.selector');
  return isAlias(service) || Object.keys(selector).length === 0 ? undefined : selector;
}

const slicesIn = perSnapshot((snapshot, namespace: string | undefined) => {
  const serviceOf = ({ body }: Resource): string | undefined =>
    textAt(body, ['metadata', 'labels', 'kubernetes.io/service-name']);
  const groups = groupBy(inNamespace(snapshot, 'EndpointSlice', namespace), (it) => [serviceOf(it)]);
  return new Map(groups.map((group) => [serviceOf(group[0]), group]));
});

interface Endpoints {
  hasReady: boolean;
  source: { resource: Resource; field: string };
}

/** What the cluster itself says stands behind a Service. */
export function endpointsOf(snapshot: Snapshot, service: Resource): Endpoints | undefined {
  const { name, namespace, body } = service;
  const endpoints = snapshot.find({ kind: 'Endpoints', name, namespace });
  if (endpoints && (!endpoints.partial || 'subsets' in endpoints.body)) {
    const hasReady = listAt(endpoints.body, 'subsets').some((it) => listAt(it, 'addresses').length > 0);
    return { hasReady, source: { resource: endpoints, field: 'subsets' } };
  }
  const slices = slicesIn(snapshot, namespace).get(name);
  if (slices) {
    const all = slices.flatMap((it) => listAt(it.body, 'endpoints'));
    const hasReady = all.some((it) => valueAt(it, 'conditions.ready') !== false);
    return { hasReady, source: { resource: slices[0], field: 'endpoints' } };
  }
  const described = listAt(body, 'endpoints');
  if (described.length === 0) return undefined;
  return { hasReady: described.flat().length > 0, source: { resource: service, field: 'endpoints.0' } };
}

export const selectedPods = perSnapshot((snapshot, service: Resource): Resource[] =>
  snapshot.podsOf(service).filter((pod) => !hasEnded(pod)),
);

/** A table shows only a workload's selector, which is a part of its pods' labels. */
export function templateLabelsOf({ workload }: App): JsonObject | undefined {
  const selected = valueAt(workload?.body, 'spec.selector.matchLabels');
  return podLabelsOf(workload) ?? (isObject(selected) ? selected : undefined);
}

const appsByLabel = perSnapshot((snapshot, namespace: string | undefined) => {
  const pairs = appsIn(snapshot, namespace).flatMap((app) =>
    Object.entries(templateLabelsOf(app) ?? {}).map((label) => ({ label: JSON.stringify(label), app })),
  );
  return new Map(groupBy(pairs, ({ label }) => [label]).map((it) => [it[0].label, it.map(({ app }) => app)]));
});

/** The workloads whose pods a Service selects, or would if there were any. */
export function workloadsBehind(snapshot: Snapshot, service: Resource): App[] {
  const selector = selectorOf(service) ?? {};
  const [fewest = []] = Object.entries(selector)
    .map((label) => appsByLabel(snapshot, service.namespace).get(JSON.stringify(label)) ?? [])
    .sort((a, b) => a.length - b.length);
  return fewest.filter((app) => hasLabels(selector, templateLabelsOf(app) ?? {}));
}

/** Where a Service has no ready endpoint because its pods fail or cannot be created: those pods, or else their workloads. */
export function failingBehind(snapshot: Snapshot, service: Resource): Resource[] {
  if (endpointsOf(snapshot, service)?.hasReady || valueAt(service.body, 'spec.publishNotReadyAddresses')) return [];
  const pods = selectedPods(snapshot, service);
  const behind = pods.length > 0 ? pods : workloadsBehind(snapshot, service).flatMap(({ workload }) => workload ?? []);
  const hasReady = behind.some((it) => (it.kind === 'Pod' ? isReady(it) : numberAt(it.body, 'status.readyReplicas')));
  return hasReady ? [] : behind.filter(({ health }) => health === 'failing');
}

export const serviceKey = ({ cluster = '', namespace = '', name }: ObjectRef): string[] => [cluster, namespace, name];

export const serviceValues = ({ name, namespace }: ObjectRef): Values => ({
  service: name,
  serviceNamespace: namespace,
  serviceLabel: namespace ? `${namespace}/${name}` : name,
});

/** These use `serviceValues`. */
export const SERVICE = '-n {{serviceNamespace}} service/{{service}}';

export const EDITS_SERVICE: EditedObject = { kind: 'Service', name: 'service', namespace: 'serviceNamespace' };

export const SAVE_SERVICE: StepSource = {
  use: 'save-object',
  values: { kind: 'Service' },
  with: { name: 'service', objectNamespace: 'serviceNamespace' },
};
