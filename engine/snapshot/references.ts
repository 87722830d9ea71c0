import {
  containersOf,
  type Edge,
  type Part,
  partsAt,
  podSpecOf,
  refOf,
  type Relation,
  type Resource,
  textAt,
  toPath,
  valueAt,
  wholeOf,
} from '../model/index.ts';
import { isClusterWide } from '../read/structure/kinds.ts';

/** A field that names another object. In `field`, `[]` goes through a list. */
interface Reference {
  field: string;
  relation: Relation;
  /** Unless a `kind` stands beside the name. */
  kind: string;
}

const references = (relation: Relation, kinds: Record<string, string>): Reference[] =>
  Object.entries(kinds).map(([field, kind]) => ({ field, relation, kind }));

const OF_CONTAINER = references('needs', {
  'env[]valueFrom.secretKeyRef.name': 'Secret',
  'env[]valueFrom.configMapKeyRef.name': 'ConfigMap',
  'envFrom[]secretRef.name': 'Secret',
  'envFrom[]configMapRef.name': 'ConfigMap',
});
const OF_POD_SPEC = [
  ...references('runs on', { nodeName: 'Node' }),
  ...references('mounts', { 'volumes[]persistentVolumeClaim.claimName': 'PersistentVolumeClaim' }),
  ...references('needs', {
    serviceAccountName: 'ServiceAccount',
    priorityClassName: 'PriorityClass',
    'imagePullSecrets[]name': 'Secret',
    'volumes[]secret.secretName': 'Secret',
    'volumes[]configMap.name': 'ConfigMap',
    'volumes[]projected.sources[]secret.name': 'Secret',
    'volumes[]projected.sources[]configMap.name': 'ConfigMap',
  }),
];
const OF_ROUTE = references('routes to', { 'spec.rules[]backendRefs[]name': 'Service' });
const OF_WEBHOOKS = references('routes to', { 'webhooks[]clientConfig.service.name': 'Service' });

const BY_KIND: Record<string, Reference[]> = {
  PersistentVolumeClaim: [
    ...references('binds', { 'spec.volumeName': 'PersistentVolume' }),
    ...references('needs', { 'spec.storageClassName': 'StorageClass' }),
  ],
  VolumeAttachment: references('runs on', { 'spec.nodeName': 'Node' }),
  Ingress: references('routes to', {
    'spec.defaultBackend.service.name': 'Service',
    'spec.rules[]http.paths[]backend.service.name': 'Service',
    'spec.backend.serviceName': 'Service',
    'spec.rules[]http.paths[]backend.serviceName': 'Service',
  }),
  HTTPRoute: OF_ROUTE,
  GRPCRoute: OF_ROUTE,
  TCPRoute: OF_ROUTE,
  TLSRoute: OF_ROUTE,
  UDPRoute: OF_ROUTE,
  ValidatingWebhookConfiguration: OF_WEBHOOKS,
  MutatingWebhookConfiguration: OF_WEBHOOKS,
  APIService: references('routes to', { 'spec.service.name': 'Service' }),
  HorizontalPodAutoscaler: references('needs', { 'spec.scaleTargetRef.name': 'Deployment' }),
  Machine: [
    ...references('runs on', { 'status.nodeRef.name': 'Node' }),
    ...references('needs', { 'spec.infrastructureRef.name': '', 'spec.bootstrap.configRef.name': '' }),
  ],
  Cluster: references('needs', { 'spec.infrastructureRef.name': '', 'spec.controlPlaneRef.name': '' }),
};

export const POD_TEMPLATE_KINDS = [
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'ReplicaSet',
  'ReplicationController',
  'Job',
  'CronJob',
];
export const REFERRING_KINDS = Object.keys(BY_KIND);

function edgesIn(resource: Resource, root: Part, { field, relation, kind: usual }: Reference): Edge[] {
  const lists = field.split('[]');
  const path = toPath(lists.pop() ?? '');
  return lists
    .reduce((parts, list) => parts.flatMap((part) => partsAt(part, list)), [root])
    .flatMap((part): Edge[] => {
      const name = textAt(part.value, path);
      if (!name) return [];
      // Only a reference of its own, such as `{ kind, namespace, name }`, says more than the name.
      const beside =
        path.at(-1) === 'name' || path.at(-1) === 'secretName' ? valueAt(part.value, path.slice(0, -1)) : {};
      const kind = textAt(beside, 'kind') ?? usual;
      const namespace = isClusterWide(kind) ? undefined : (textAt(beside, 'namespace') ?? resource.namespace);
      const optional = textAt(beside, 'optional') === 'true' || field.startsWith('imagePullSecrets');
      const key = textAt(beside, 'key');
      const to = refOf({ kind, name, namespace, cluster: resource.cluster });
      const source = { resource, field: [...part.path, ...path] };
      return kind
        ? [{ from: refOf(resource), relation, to, source, ...(optional && { optional }), ...(key && { key }) }]
        : [];
    });
}

/** The objects that a resource names in its own fields. */
export function referencesOf(resource: Resource): Edge[] {
  const within = (root: Part, all: Reference[]): Edge[] => all.flatMap((it) => edgesIn(resource, root, it));
  if (resource.kind !== 'Pod' && !POD_TEMPLATE_KINDS.includes(resource.kind))
    return Object.hasOwn(BY_KIND, resource.kind) ? within(wholeOf(resource), BY_KIND[resource.kind] ?? []) : [];
  const spec = podSpecOf(resource);
  return spec
    ? [...within(spec, OF_POD_SPEC), ...containersOf(resource).flatMap((it) => within(it, OF_CONTAINER))]
    : [];
}
