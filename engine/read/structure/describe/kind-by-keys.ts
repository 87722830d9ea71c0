import { type Entry, find } from './outline.ts';

/** Keys that only one kind has together. The first match wins. */
const KEYS_OF_KIND: [kind: string, ...keys: string[]][] = [
  ['cronjob', 'Schedule', 'Concurrency Policy'],
  ['job', 'Parallelism'],
  ['job', 'Pods Statuses'],
  ['daemonset', 'Desired Number of Nodes Scheduled'],
  ['deployment', 'StrategyType'],
  ['node', 'Taints'],
  ['node', 'System Info'],
  ['node', 'Roles', 'Conditions'],
  ['pod', 'Containers'],
  ['pod', 'Init Containers'],
  ['pod', 'QoS Class'],
  ['pod', 'Namespace', 'Node'],
  ['pod', 'Status', 'Node-Selectors'],
  ['pod', 'Status', 'Controlled By'],
  ['persistentvolume', 'Claim', 'Reclaim Policy'],
  ['persistentvolumeclaim', 'StorageClass', 'Namespace'],
  ['poddisruptionbudget', 'Min available'],
  ['poddisruptionbudget', 'Max unavailable'],
  ['service', 'Type', 'Selector'],
  ['secret', 'Type', 'Data'],
  ['configmap', 'Data'],
  ['storageclass', 'IsDefaultClass'],
  ['serviceaccount', 'Mountable secrets'],
  ['serviceaccount', 'Image pull secrets'],
  ['resourcequota', 'Quota'],
  ['limitrange', 'Limit Range'],
  ['namespace', 'Resource Quotas'],
  ['namespace', 'Resource Limits'],
  ['networkpolicy', 'Created on', 'Spec'],
  ['endpointslice', 'AddressType', 'Endpoints'],
  ['endpoints', 'Subsets'],
  ['ingress', 'Address', 'Rules'],
  ['horizontalpodautoscaler', 'Reference', 'Min replicas'],
];

/** The kind that a description's keys give away, as kubectl names it. */
export function kindByKeys(entries: readonly Entry[]): string | undefined {
  const replicas = find(entries, 'Replicas')?.value ?? '';
  if (/ desired \| \d+ updated/.test(replicas)) return 'deployment';
  if (/ desired \| \d+ total/.test(replicas)) return 'statefulset';
  if (/ current \/ \d+ desired/.test(replicas)) return 'replicaset';
  return KEYS_OF_KIND.find(([, ...keys]) => keys.every((key) => find(entries, key)))?.[0];
}
