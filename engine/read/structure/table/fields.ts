import { listAt } from '../../../model/index.ts';
import { countIn, given, type ResourceBuilder } from '../resource-builder.ts';
import type { Cells } from './header.ts';
import { type Shaper, SPECS } from './specs.ts';

function ratioIn(text: string | undefined): [have: number | undefined, want: number | undefined] {
  const [have, want] = text?.split('/') ?? [];
  return [countIn(have), countIn(want)];
}

function addCondition(builder: ResourceBuilder, type: string, status: string | undefined, reason?: string): void {
  const word = /^(?:true|false|unknown)\b/i.exec(status ?? '')?.[0].toLowerCase();
  if (word === undefined) return;
  const index = listAt(builder.body, 'status.conditions').length;
  const condition = { type, status: word.charAt(0).toUpperCase() + word.slice(1), ...(reason && { reason }) };
  builder.set(['status', 'conditions', index], condition);
}

const WAITING =
  /BackOff$|^Err[A-Z]|^(?:Create|Run|PreStart|PreCreate|PostStart)\w+Error$|^(?:ContainerCreating|PodInitializing|InvalidImageName|ImageInspectError|RegistryUnavailable)$/;
const TERMINATED =
  /^(?:Completed|Error|OOMKilled|StartError|ContainerCannotRun|ContainerStatusUnknown|(?:ExitCode|Signal):-?\d+)$/;
const REJECTED =
  /^(?:Evicted|Preempting|Shutdown|NodeShutdown|Terminated|NodeAffinity|DeadlineExceeded|UnexpectedAdmissionError|OutOf\w+|\w+Failed)$/;

function podPhase(status: string, restarts: number): string | undefined {
  if (/^(?:Running|Pending|Succeeded|Failed|Unknown)$/.test(status)) return status;
  if (status === 'Completed') return 'Succeeded';
  if (REJECTED.test(status)) return 'Failed';
  if (status === 'CrashLoopBackOff' || status === 'NotReady') return 'Running';
  const unstarted =
    status.startsWith('Init:') || status === 'SchedulingGated' || (WAITING.test(status) && restarts === 0);
  return unstarted ? 'Pending' : undefined;
}

/** A row sums up all of a pod's containers, so it gives one status, which has no name. */
const pod: Shaper = (builder, cells) => {
  const status = cells.STATUS ?? '';
  const [ready, total] = ratioIn(cells.READY);
  const restartCount = countIn(cells.RESTARTS);
  const phase = status === 'Completed' && ready ? 'Running' : podPhase(status, restartCount ?? 0);
  builder.set('status.phase', phase);
  builder.set('status.podIP', given(cells.IP));
  builder.set('spec.nodeName', given(cells.NODE));
  if (REJECTED.test(status) || status === 'NodeLost') return builder.set('status.reason', status);
  if (status === 'Pending' || status === 'SchedulingGated' || total === undefined) return;

  const at = `status.${status.startsWith('Init:') ? 'initContainerStatuses' : 'containerStatuses'}.0`;
  const reason = status.replace(/^Init:/, '');
  builder.set(`${at}.ready`, ready === total);
  builder.set(`${at}.restartCount`, restartCount);
  if (WAITING.test(reason)) builder.set(`${at}.state.waiting.reason`, reason);
  else if (TERMINATED.test(reason)) builder.set(`${at}.state.terminated.reason`, reason);
  else if (reason === 'Running') builder.set(`${at}.state.running`, {});
};

const NODE_READY: Cells = { Ready: 'True', NotReady: 'False', Unknown: 'Unknown' };

const node: Shaper = (builder, cells) => {
  const states = cells.STATUS?.split(',') ?? [];
  for (const state of states) if (Object.hasOwn(NODE_READY, state)) addCondition(builder, 'Ready', NODE_READY[state]);
  if (states.length > 0) builder.set('spec.unschedulable', states.includes('SchedulingDisabled'));
  for (const role of given(cells.ROLES)?.split(',') ?? []) {
    builder.set(['metadata', 'labels', `node-role.kubernetes.io/${role}`], '');
  }
  const address = given(cells['INTERNAL-IP']);
  if (address) builder.set('status.addresses.0', { type: 'InternalIP', address });
};

const workload: Shaper = (builder, cells) => {
  const [ready, wanted] = ratioIn(cells.READY);
  builder.set('spec.replicas', wanted ?? countIn(cells.DESIRED));
  // Old tables have no READY column.
  const available = countIn(cells.AVAILABLE);
  builder.set('status.readyReplicas', ready ?? available);
  if ((ready ?? available) === undefined) return;
  builder.set('status.replicas', countIn(cells.CURRENT));
  builder.set('status.updatedReplicas', countIn(cells['UP-TO-DATE']));
  builder.set('status.availableReplicas', available);
};

const job: Shaper = (builder, cells) => {
  const [succeeded, wanted] = ratioIn(cells.COMPLETIONS);
  builder.set('status.succeeded', succeeded);
  builder.set('spec.completions', wanted);
  if (cells.STATUS === 'Complete' || cells.STATUS === 'Failed') addCondition(builder, cells.STATUS, 'True');
};

const conditions =
  (types: Cells): Shaper =>
  (builder, cells) => {
    for (const [heading, type] of Object.entries(types)) {
      addCondition(builder, type, cells[heading], /\((\w+)\)/.exec(cells[heading] ?? '')?.[1]);
    }
  };

const phase: Shaper = (builder, cells) => {
  builder.set(
    'status.phase',
    given(cells.PHASE) ?? (/^[A-Za-z]+$/.test(cells.STATUS ?? '') ? cells.STATUS : undefined),
  );
  builder.set('status.friendlyDescription', given(cells.DESCRIPTION));
  conditions({ READY: 'Ready', AVAILABLE: 'Available' })(builder, cells);
};

const SHAPERS: Record<string, Shaper> = {
  Pod: pod,
  Node: node,
  Deployment: workload,
  ReplicaSet: workload,
  ReplicationController: workload,
  StatefulSet: workload,
  Job: job,
  ClusterOperator: conditions({ AVAILABLE: 'Available', PROGRESSING: 'Progressing', DEGRADED: 'Degraded' }),
  ComponentStatus: (builder, { STATUS }) => addCondition(builder, 'Healthy', STATUS && String(STATUS === 'Healthy')),
};

const MACHINE_GROUP: Cells = {
  CLUSTER: 'spec.clusterName',
  DESIRED: '#spec.replicas',
  REPLICAS: '#status.replicas',
  CURRENT: '#status.replicas',
  READY: '#status.readyReplicas',
  UPDATED: '#status.updatedReplicas',
  UNAVAILABLE: '#status.unavailableReplicas',
  VERSION: 'spec.template.spec.version',
};

/** By kind and heading, the field that a cell is a plain copy of. `#` marks a number. */
const COPIES: Record<string, Cells> = {
  Node: {
    VERSION: 'status.nodeInfo.kubeletVersion',
    'OS-IMAGE': 'status.nodeInfo.osImage',
    'KERNEL-VERSION': 'status.nodeInfo.kernelVersion',
    'CONTAINER-RUNTIME': 'status.nodeInfo.containerRuntimeVersion',
  },
  DaemonSet: {
    DESIRED: '#status.desiredNumberScheduled',
    CURRENT: '#status.currentNumberScheduled',
    READY: '#status.numberReady',
    'UP-TO-DATE': '#status.updatedNumberScheduled',
    AVAILABLE: '#status.numberAvailable',
  },
  Service: { TYPE: 'spec.type', 'CLUSTER-IP': 'spec.clusterIP' },
  Ingress: { CLASS: 'spec.ingressClassName' },
  HorizontalPodAutoscaler: { MINPODS: '#spec.minReplicas', MAXPODS: '#spec.maxReplicas' },
  Secret: { TYPE: 'type' },
  PersistentVolumeClaim: {
    VOLUME: 'spec.volumeName',
    VOLUMEMODE: 'spec.volumeMode',
    STORAGECLASS: 'spec.storageClassName',
    CAPACITY: 'status.capacity.storage',
  },
  PersistentVolume: {
    STORAGECLASS: 'spec.storageClassName',
    CAPACITY: 'spec.capacity.storage',
    VOLUMEMODE: 'spec.volumeMode',
    'RECLAIM POLICY': 'spec.persistentVolumeReclaimPolicy',
  },
  StorageClass: { PROVISIONER: 'provisioner', RECLAIMPOLICY: 'reclaimPolicy', VOLUMEBINDINGMODE: 'volumeBindingMode' },
  VolumeAttachment: { ATTACHER: 'spec.attacher', PV: 'spec.source.persistentVolumeName', NODE: 'spec.nodeName' },
  PodDisruptionBudget: {
    'MIN AVAILABLE': '#spec.minAvailable',
    'MAX UNAVAILABLE': '#spec.maxUnavailable',
    'ALLOWED DISRUPTIONS': '#status.disruptionsAllowed',
    'ALLOWED-DISRUPTIONS': '#status.disruptionsAllowed',
  },
  CronJob: { SCHEDULE: 'spec.schedule' },
  Certificate: { SECRET: 'spec.secretName' },
  CertificateSigningRequest: { SIGNERNAME: 'spec.signerName', REQUESTOR: 'spec.username' },
  PackageInstall: { 'PACKAGE NAME': 'spec.packageRef.refName', 'PACKAGE VERSION': 'status.version' },
  Package: { 'PACKAGEMETADATA NAME': 'spec.refName', VERSION: 'spec.version' },
  Cluster: { CLUSTERCLASS: 'spec.topology.class', VERSION: 'spec.topology.version' },
  Machine: {
    CLUSTER: 'spec.clusterName',
    NODENAME: 'status.nodeRef.name',
    'NODE NAME': 'status.nodeRef.name',
    PROVIDERID: 'spec.providerID',
    VERSION: 'spec.version',
  },
  MachineDeployment: MACHINE_GROUP,
  MachineSet: MACHINE_GROUP,
  KubeadmControlPlane: { ...MACHINE_GROUP, CLUSTER: '', VERSION: 'spec.version' },
  TanzuKubernetesCluster: { 'TKR NAME': 'spec.topology.controlPlane.tkr.reference.name' },
  TanzuKubernetesRelease: { VERSION: 'spec.version' },
  VirtualMachine: { 'POWER-STATE': 'status.powerState', POWERSTATE: 'status.powerState' },
};

/** Sets the fields that the API would have, as far as a row tells them. */
export function shapeRow(builder: ResourceBuilder, kind: string, cells: Cells): void {
  (SHAPERS[kind] ?? phase)(builder, cells);
  SPECS[kind]?.(builder, cells);
  for (const [heading, field] of Object.entries(COPIES[kind] ?? {})) {
    const cell = given(cells[heading]);
    const counted = field.startsWith('#') && /^\d+$/.test(cell ?? '');
    if (field !== '') builder.set(field.replace('#', ''), counted ? countIn(cell) : cell);
  }
  if (cells.LABELS === '<none>') builder.set('metadata.labels', {});
  for (const label of given(cells.LABELS)?.split(',') ?? []) {
    const [key = '', value = ''] = label.split('=');
    builder.set(['metadata', 'labels', key], value);
  }
}
