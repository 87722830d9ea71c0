import { type ObjectRef, refOf, sameObject } from '../../model/index.ts';

const NAMESPACED = `Pod PersistentVolumeClaim Deployment ReplicaSet StatefulSet DaemonSet Job CronJob Service Ingress
  Secret ConfigMap ServiceAccount Endpoints EndpointSlice HorizontalPodAutoscaler PodDisruptionBudget Certificate
  Cluster ClusterClass Machine MachineSet MachineDeployment MachinePool MachineHealthCheck KubeadmConfig
  KubeadmControlPlane VSphereCluster VSphereMachine VSphereVM VCDCluster VCDMachine VirtualMachine
  VirtualMachineService TanzuKubernetesCluster ClusterBootstrap PackageInstall PackageRepository`.split(/\s+/);
const CLUSTER_WIDE = new Set(['Node', 'PersistentVolume', 'VolumeAttachment', 'StorageClass', 'CSINode']);

/** By the field's name in lower case. */
const KINDS = new Map<string, string>([
  ...[...NAMESPACED, ...CLUSTER_WIDE].map((kind): [string, string] => [kind.toLowerCase(), kind]),
  ['pvc', 'PersistentVolumeClaim'],
  ['claim', 'PersistentVolumeClaim'],
  ['pv', 'PersistentVolume'],
  ['nodename', 'Node'],
  ['podname', 'Pod'],
]);

/** These words mean many things outside Kubernetes, so in lower case only `namespace/name` counts. */
const LOOSE_KEYS = new Set(['job', 'service', 'secret', 'certificate', 'claim', 'deployment', 'ingress', 'endpoints']);

const FIELD = /(?:^|\s)"?((?:reconciler )?[A-Za-z]{2,40})"?=(?:"([^"\s]{0,320})"|([^"\s]{1,320}))(?=\s|$)/g;
const NAME = /^(?!\d+$)[A-Za-z0-9](?:[\w.-]{0,251}[A-Za-z0-9])?$/;
const NAMESPACE = /^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/;
const KIND = /^[A-Z][A-Za-z0-9]{1,62}$/;
const NOT_A_NAME = new Set(['nil', 'null', 'none', 'true', 'false', 'unknown']);

const KUBELET_POD = /[" ]([a-z0-9][a-z0-9.-]{0,252})_([a-z0-9-]{1,63}) ?\([0-9a-f-]{32,36}\)/g;
const EVENT_OBJECT = /ObjectReference\{Kind:"(\w{1,63})", Namespace:"([^"]{0,63})", Name:"([^"]{1,253})"/;

/** The controller manager names what it was working on in words, not in a field. */
const SYNCED_SET = /\b[Ss]ync "([a-z0-9-]{1,63}\/[a-z0-9.-]{1,253})" failed with /;

const MAX_TEXT = 16_384;
const MAX_OBJECTS = 8;

/** A kubelet writes the very same message about each failing pod again and again. Emptied when it is full. */
const recent = new Map<string, ObjectRef[]>();
const RECENT = { texts: 4096, length: 1024 };

/** `value` is `name` or `namespace/name`. */
function toRef(kind: string | undefined, value: string | undefined, namespace?: string): ObjectRef | null {
  if (kind === undefined || value === undefined || !KIND.test(kind)) return null;
  const slash = value.indexOf('/');
  const name = value.slice(slash + 1);
  if (!NAME.test(name) || NOT_A_NAME.has(name)) return null;
  if (CLUSTER_WIDE.has(kind)) return slash > 0 ? null : { kind, name };
  const within = slash < 0 ? namespace : value.slice(0, slash);
  return within && !NAMESPACE.test(within) ? null : refOf({ kind, name, namespace: within });
}

const isLetter = (code: number): boolean => (code | 0x20) >= 97 && (code | 0x20) <= 122;

/** Whether any field is named for a kind, or gives one. Most records have none, and this is far quicker than reading them all. */
function hasNamingKey(text: string): boolean {
  for (let equals = text.indexOf('=', 1); equals > 0; equals = text.indexOf('=', equals + 1)) {
    const end = text[equals - 1] === '"' ? equals - 1 : equals;
    let start = end;
    while (start > 0 && isLetter(text.charCodeAt(start - 1))) start--;
    const key = text.slice(start, end).toLowerCase();
    if (KINDS.has(key) || key === 'kind' || key === 'controllerkind') return true;
  }
  return false;
}

function namedInFields(text: string): (ObjectRef | null)[] {
  const fields = new Map<string, string>();
  FIELD.lastIndex = 0;
  for (let match = FIELD.exec(text); match !== null; match = FIELD.exec(text)) {
    const [, key = '', quoted, bare] = match;
    if (!fields.has(key)) fields.set(key, quoted ?? bare ?? '');
  }
  const namespace = fields.get('namespace');
  const reconciled = fields.get('controllerKind') ?? fields.get('reconciler kind');
  const refs = [
    toRef(reconciled, fields.get(reconciled ?? '') ?? fields.get('name'), namespace),
    toRef(fields.get('kind'), fields.get('object')),
  ];
  const nodes: (ObjectRef | null)[] = [];
  for (const [key, value] of fields) {
    const kind = KINDS.get(key.toLowerCase());
    const within = (kind === 'Pod' ? fields.get('podNamespace') : undefined) ?? namespace;
    const ref = toRef(kind, value, LOOSE_KEYS.has(key) ? undefined : within);
    if (ref !== null && (ref.namespace !== undefined || CLUSTER_WIDE.has(ref.kind))) {
      // A node or a cluster is mostly the setting of what a line says, not its subject.
      (kind === 'Node' || kind === 'Cluster' ? nodes : refs).push(ref);
    }
  }
  return [...refs, ...nodes];
}

/** The objects that a record is about, most direct first. These names go into commands, so a doubtful one is left out. */
export function objectsNamedIn(whole: string): ObjectRef[] {
  const text = whole.slice(0, MAX_TEXT);
  if (!hasNamingKey(text)) return withOthersNamed([], text);
  let objects = recent.get(text);
  if (objects) return objects;
  objects = withOthersNamed(namedInFields(text), text);
  if (recent.size === RECENT.texts) recent.clear();
  if (text.length <= RECENT.length) recent.set(text, objects);
  return objects;
}

function withOthersNamed(named: (ObjectRef | null)[], text: string): ObjectRef[] {
  const event = text.includes('ObjectReference{') ? EVENT_OBJECT.exec(text) : null;
  if (event !== null) named.unshift(toRef(event[1], event[3], event[2]));
  if (text.includes('" failed with ')) named.push(toRef('ReplicaSet', SYNCED_SET.exec(text)?.[1]));
  if (text.includes('_') && text.includes('(')) {
    for (const [, name, namespace] of text.matchAll(KUBELET_POD)) named.push(toRef('Pod', name, namespace));
  }
  const objects: ObjectRef[] = [];
  for (const ref of named) {
    if (ref !== null && objects.length < MAX_OBJECTS && !objects.some((seen) => sameObject(seen, ref)))
      objects.push(ref);
  }
  return objects;
}
