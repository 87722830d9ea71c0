// The columns of Kubernetes 1.34, whatever the bundle's version.
import {
  type Json,
  type JsonObject,
  listAt,
  numberAt,
  objectAt,
  textAt,
  timeAt,
  valueAt,
} from '../../../model/index.ts';
import { nodeStatus } from '../../resources/status.ts';
import { printedAges } from '../events.ts';
import { age, ageOf, type Columns, count, keys, length, NONE, or, type Reader, since, UNKNOWN } from './cells.ts';
import { NETWORK_COLUMNS } from './network.ts';
import { STORAGE_COLUMNS } from './storage.ts';
import { WORKLOAD_COLUMNS } from './workloads.ts';

const itemOfType = (body: JsonObject, list: string, type: string): Json | undefined =>
  listAt(body, list).find((it) => textAt(it, 'type') === type);

const address =
  (type: string): Reader =>
  (body) =>
    textAt(itemOfType(body, 'status.addresses', type), 'address') ?? NONE;

const roles: Reader = (body) => {
  const labels = objectAt(body, 'metadata.labels');
  const all = Object.keys(labels).map((key) => /^node-role\.kubernetes\.io\/(.+)/.exec(key)?.[1]);
  return (
    [...new Set([...all, textAt(labels, ['kubernetes.io/role'])])]
      .flatMap((it) => it || [])
      .sort()
      .join(',') || NONE
  );
};

const firstSeen: Reader = (body, now) =>
  'age' in body
    ? (printedAges(body).first ?? UNKNOWN)
    : since(timeAt(body, 'firstTimestamp') ?? timeAt(body, 'eventTime'), now);

const lastSeen: Reader = (body, now) => {
  if ('age' in body) return printedAges(body).last;
  const time = timeAt(body, 'series.lastObservedTime') ?? timeAt(body, 'lastTimestamp');
  return time === null ? firstSeen(body, now) : since(time, now);
};

const eventSource: Reader = (body) =>
  [
    textAt(body, 'source.component') || textAt(body, 'reportingComponent'),
    textAt(body, 'source.host') || textAt(body, 'reportingInstance'),
  ]
    .filter(Boolean)
    .join(', ');

const quota =
  (isLimit: boolean): Reader =>
  (body) =>
    Object.keys(objectAt(body, 'status.hard'))
      .filter((name) => name.startsWith('limits.') === isLimit)
      .sort()
      .map(
        (name) => `${name}: ${textAt(body, ['status', 'used', name]) ?? 0}/${textAt(body, ['status', 'hard', name])}`,
      )
      .join(', ');

const subjects =
  (kind: string): Reader =>
  (body) =>
    listAt(body, 'subjects')
      .filter((it) => textAt(it, 'kind') === kind)
      .map((it) => (kind === 'ServiceAccount' ? `${textAt(it, 'namespace') ?? ''}/` : '') + textAt(it, 'name'))
      .join(', ');

const BINDING: Columns = {
  Role: (body) => `${textAt(body, 'roleRef.kind')}/${textAt(body, 'roleRef.name')}`,
  Age: age,
  '+Users': subjects('User'),
  '+Groups': subjects('Group'),
  '+ServiceAccounts': subjects('ServiceAccount'),
};
const CREATED: Columns = { 'Created At': or('metadata.creationTimestamp', UNKNOWN) };
const WEBHOOKS: Columns = { Webhooks: length('webhooks'), Age: age };

const requestCondition: Reader = (body) => {
  const has = (type: string): boolean => itemOfType(body, 'status.conditions', type) !== undefined;
  const answer = ['Denied', 'Approved'].find(has) ?? 'Pending';
  return answer + (has('Failed') ? ',Failed' : '') + (valueAt(body, 'status.certificate') ? ',Issued' : '');
};

const available: Reader = (body) => {
  const condition = itemOfType(body, 'status.conditions', 'Available');
  const [status = 'Unknown', reason] = [textAt(condition, 'status'), textAt(condition, 'reason')];
  return status !== 'True' && reason ? `${status} (${reason})` : status;
};

const health =
  (field: string): Reader =>
  (body) =>
    textAt(itemOfType(body, 'conditions', 'Healthy'), field) ?? '';

export const BUILT_IN_COLUMNS: Record<string, Columns> = {
  ...WORKLOAD_COLUMNS,
  ...NETWORK_COLUMNS,
  ...STORAGE_COLUMNS,
  Node: {
    Status: nodeStatus,
    Roles: roles,
    Age: age,
    Version: 'status.nodeInfo.kubeletVersion',
    '+Internal-IP': address('InternalIP'),
    '+External-IP': address('ExternalIP'),
    '+OS-Image': or('status.nodeInfo.osImage', UNKNOWN),
    '+Kernel-Version': or('status.nodeInfo.kernelVersion', UNKNOWN),
    '+Container-Runtime': or('status.nodeInfo.containerRuntimeVersion', UNKNOWN),
  },
  Event: {
    'Last Seen': lastSeen,
    Type: 'type',
    Reason: 'reason',
    Object: (body) =>
      [textAt(body, 'involvedObject.kind')?.toLowerCase(), textAt(body, 'involvedObject.name')]
        .filter(Boolean)
        .join('/'),
    '+Subobject': or('involvedObject.fieldPath', ''),
    '+Source': eventSource,
    Message: (body) => textAt(body, 'message')?.trim() ?? '',
    '+First Seen': firstSeen,
    '+Count': (body) => numberAt(body, 'series.count') ?? (numberAt(body, 'count') || 1),
    '+Name': (body) => ('age' in body ? UNKNOWN : (textAt(body, 'metadata.name') ?? '')),
  },
  Namespace: { Status: 'status.phase', Age: age },
  ConfigMap: { Data: keys('data', 'binaryData'), Age: age },
  Secret: { Type: 'type', Data: keys('data'), Age: age },
  ServiceAccount: { Secrets: length('secrets'), Age: age },
  ResourceQuota: { Request: quota(false), Limit: quota(true), Age: age },
  LimitRange: CREATED,
  Role: CREATED,
  ClusterRole: CREATED,
  CustomResourceDefinition: CREATED,
  RoleBinding: BINDING,
  ClusterRoleBinding: BINDING,
  MutatingWebhookConfiguration: WEBHOOKS,
  ValidatingWebhookConfiguration: WEBHOOKS,
  Lease: { Holder: 'spec.holderIdentity', Age: age },
  RuntimeClass: { Handler: 'handler', Age: age },
  PriorityClass: {
    Value: count('value'),
    'Global-Default': or('globalDefault', 'false'),
    Age: age,
    PreemptionPolicy: 'preemptionPolicy',
  },
  CertificateSigningRequest: {
    Age: age,
    SignerName: or('spec.signerName', NONE),
    Requestor: 'spec.username',
    RequestedDuration: (body) => {
      const seconds = numberAt(body, 'spec.expirationSeconds');
      return seconds === undefined ? NONE : ageOf(1000 * seconds);
    },
    Condition: requestCondition,
  },
  APIService: {
    Service: (body) =>
      valueAt(body, 'spec.service')
        ? `${textAt(body, 'spec.service.namespace')}/${textAt(body, 'spec.service.name')}`
        : 'Local',
    Available: available,
    Age: age,
  },
  ComponentStatus: {
    Status: (body, now) => ({ True: 'Healthy', '': 'Unknown' })[String(health('status')(body, now))] ?? 'Unhealthy',
    Message: health('message'),
    Error: health('error'),
  },
  FlowSchema: {
    PriorityLevel: 'spec.priorityLevelConfiguration.name',
    MatchingPrecedence: count('spec.matchingPrecedence'),
    DistinguisherMethod: or('spec.distinguisherMethod.type', NONE),
    Age: age,
    MissingPL: (body) => textAt(itemOfType(body, 'status.conditions', 'Dangling'), 'status') ?? '?',
  },
  PriorityLevelConfiguration: {
    Type: 'spec.type',
    NominalConcurrencyShares: (body) =>
      textAt(body, 'spec.limited.nominalConcurrencyShares') ??
      textAt(body, 'spec.limited.assuredConcurrencyShares') ??
      NONE,
    Queues: or('spec.limited.limitResponse.queuing.queues', NONE),
    HandSize: or('spec.limited.limitResponse.queuing.handSize', NONE),
    QueueLengthLimit: or('spec.limited.limitResponse.queuing.queueLengthLimit', NONE),
    Age: age,
  },
};

/** The columns that can be worked out from `describe` text. The others are unknown, unless a table has them. */
export const SHOWN_BY_DESCRIBE: Record<string, RegExp> = {
  Pod: /^(?!Readiness)/,
  Node: /./,
  Namespace: /./,
  Deployment: /^(?!Ready)/,
  ReplicaSet: /^(?:Desired|Containers|Images|Selector)$/,
  ReplicationController: /^(?:Desired|Containers|Images|Selector)$/,
  StatefulSet: /^(?:Containers|Images)$/,
  DaemonSet: /^(?!Ready)/,
  Job: /^(?!Status)/,
  CronJob: /^(?:Schedule|Suspend|Containers|Images)$/,
  HorizontalPodAutoscaler: /^(?:Reference|MinPods|MaxPods)$/,
  PodDisruptionBudget: /./,
  Service: /^(?!External)/,
  Endpoints: /./,
  EndpointSlice: /./,
  Ingress: /./,
  NetworkPolicy: /./,
  PersistentVolumeClaim: /^(?!VolumeAttributes)/,
  PersistentVolume: /^(?!VolumeAttributes|Reason)/,
  StorageClass: /./,
  Secret: /./,
  ResourceQuota: /./,
};
