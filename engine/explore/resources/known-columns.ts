import { eventTime } from '../../match/resource-messages.ts';
import { type JsonObject, numberAt, objectAt } from '../../model/index.ts';
import { select, selectText } from './json-path.ts';
import { nodeStatus, podStatus } from './status.ts';

/** By title: a JSONPath, or a function. */
export type Columns = Record<string, string | ((body: JsonObject) => string)>;

const count = (path: string) => (body: JsonObject) => String(numberAt(body, path) ?? 0);
const ratio = (part: string, whole: string) => (body: JsonObject) =>
  `${numberAt(body, part) ?? 0}/${numberAt(body, whole) ?? 1}`;
const either =
  (...paths: string[]) =>
  (body: JsonObject) =>
    paths.map((path) => selectText(body, path)).find(Boolean) ?? '';
const joined =
  (...paths: string[]) =>
  (body: JsonObject) =>
    paths.flatMap((path) => selectText(body, path) || []).join('/');
const keyCount = (body: JsonObject): string => String(Object.keys(objectAt(body, 'data')).length);
const condition = (type: string): string => `.status.conditions[?(@.type=="${type}")].status`;

const REPLICAS: Columns = {
  Desired: count('spec.replicas'),
  Current: count('status.replicas'),
  Ready: count('status.readyReplicas'),
};
const BINDING: Columns = { Role: joined('.roleRef.kind', '.roleRef.name'), Subjects: '.subjects[*].name' };

/** What kubectl and the BOSH CLI print, for kinds that have no CRD to tell. */
const KINDS: Record<string, Columns> = {
  Pod: {
    Ready: (body) => {
      const ready = select(body, '.status.containerStatuses[*].ready');
      return `${ready.filter((it) => it === true).length}/${select(body, '.spec.containers[*]').length || ready.length}`;
    },
    Status: podStatus,
    Restarts: (body) =>
      String(
        select(body, '.status.containerStatuses[*].restartCount').reduce<number>((sum, it) => sum + Number(it), 0),
      ),
    Node: '.spec.nodeName',
    IP: '.status.podIP',
  },
  Node: {
    Status: nodeStatus,
    Roles: (body) =>
      Object.keys(objectAt(body, 'metadata.labels'))
        .flatMap((label) => /^node-role\.kubernetes\.io\/(.+)/.exec(label)?.[1] ?? [])
        .join(','),
    Version: '.status.nodeInfo.kubeletVersion',
    'Internal IP': '.status.addresses[?(@.type=="InternalIP")].address',
  },
  Deployment: {
    Ready: ratio('status.readyReplicas', 'spec.replicas'),
    'Up to date': count('status.updatedReplicas'),
    Available: count('status.availableReplicas'),
  },
  StatefulSet: { Ready: ratio('status.readyReplicas', 'spec.replicas') },
  ReplicaSet: REPLICAS,
  ReplicationController: REPLICAS,
  DaemonSet: {
    Desired: count('status.desiredNumberScheduled'),
    Current: count('status.currentNumberScheduled'),
    Ready: count('status.numberReady'),
    'Up to date': count('status.updatedNumberScheduled'),
    Available: count('status.numberAvailable'),
  },
  Job: { Completions: ratio('status.succeeded', 'spec.completions'), Failed: count('status.failed') },
  CronJob: { Schedule: '.spec.schedule', Suspend: '.spec.suspend', 'Last schedule': '.status.lastScheduleTime' },
  Service: {
    Type: '.spec.type',
    'Cluster IP': '.spec.clusterIP',
    'External IP': either('.status.loadBalancer.ingress[*].ip', '.status.loadBalancer.ingress[*].hostname'),
    Ports: '.spec.ports[*].port',
  },
  Endpoints: { Endpoints: '.subsets[*].addresses[*].ip', 'Not ready': '.subsets[*].notReadyAddresses[*].ip' },
  EndpointSlice: { Ports: '.ports[*].port', Endpoints: '.endpoints[*].addresses' },
  Ingress: {
    Class: '.spec.ingressClassName',
    Hosts: '.spec.rules[*].host',
    Address: '.status.loadBalancer.ingress[*].ip',
  },
  PersistentVolumeClaim: {
    Status: '.status.phase',
    Volume: '.spec.volumeName',
    Capacity: '.status.capacity.storage',
    'Storage class': '.spec.storageClassName',
  },
  PersistentVolume: {
    Status: '.status.phase',
    Capacity: '.spec.capacity.storage',
    'Reclaim policy': '.spec.persistentVolumeReclaimPolicy',
    Claim: joined('.spec.claimRef.namespace', '.spec.claimRef.name'),
    'Storage class': '.spec.storageClassName',
  },
  StorageClass: { Provisioner: '.provisioner', 'Reclaim policy': '.reclaimPolicy' },
  VolumeAttachment: { PV: '.spec.source.persistentVolumeName', Node: '.spec.nodeName', Attached: '.status.attached' },
  ConfigMap: { Data: keyCount },
  Secret: { Type: '.type', Data: keyCount },
  Namespace: { Status: '.status.phase' },
  Lease: { Holder: '.spec.holderIdentity', Renewed: '.spec.renewTime' },
  PodDisruptionBudget: {
    'Min available': '.spec.minAvailable',
    'Max unavailable': '.spec.maxUnavailable',
    'Allowed disruptions': '.status.disruptionsAllowed',
  },
  RoleBinding: BINDING,
  ClusterRoleBinding: BINDING,
  APIService: { Service: joined('.spec.service.namespace', '.spec.service.name'), Available: condition('Available') },
  ClusterOperator: {
    Version: '.status.versions[?(@.name=="operator")].version',
    Available: condition('Available'),
    Progressing: condition('Progressing'),
    Degraded: condition('Degraded'),
  },
  Event: {
    'Last seen': (body) => {
      const time = eventTime(body);
      return time === null ? selectText(body, '.age') : new Date(time).toISOString();
    },
    Type: '.type',
    Reason: '.reason',
    Object: joined('.involvedObject.kind', '.involvedObject.name', '.regarding.kind', '.regarding.name'),
    Message: either('.message', '.note'),
    Count: either('.series.count', '.count', '.deprecatedCount'),
  },
  BoshInstance: { State: '.state', Deployment: '.deployment', AZ: '.az', IPs: '.ips' },
  BoshProcess: { State: '.state', Deployment: '.deployment' },
  BoshTask: { State: '.state', Deployment: '.deployment', Description: '.description', Result: '.status.result' },
  MonitProcess: { State: '.state' },
  Unit: {
    Load: '.load',
    Active: '.active',
    Sub: '.sub',
    Enabled: '.enabled',
    Result: '.result',
    Exit: '.exit',
    Since: either('.age', '.since'),
  },
  Container: {
    Container: '.container',
    State: '.state',
    'Exit code': '.exitCode',
    Attempt: '.attempt',
    Pod: joined('.namespace', '.pod'),
    Created: '.created',
    Image: '.image',
  },
};

export const KNOWN_COLUMNS: ReadonlyMap<string, Columns> = new Map(Object.entries(KINDS));
