import { numberAt, toPath } from '../../../model/index.ts';
import { labelsIn, numberOrName, referenceIn, selectorIn } from '../printed.ts';
import type { ResourceBuilder } from '../resource-builder.ts';
import {
  asCount,
  asFirstWord,
  asFlag,
  asTime,
  type Copy,
  copy,
  countBefore,
  type Describer,
  setPairs,
} from './common.ts';
import { describeNetworkPolicy } from './network-policy.ts';
import { describeNode } from './node.ts';
import { childrenOf, type Entry, find, itemsOf, leaveAsText } from './outline.ts';
import { describePod, setPodSpec } from './pod.ts';
import { describeLimitRange, describeNamespace, describeQuota } from './quota.ts';
import { describeEndpoints, describeEndpointSlice, describeIngress, describeService } from './service.ts';
import { describeClaim, describeStorageClass, describeVolume } from './storage.ts';

function setTemplate(builder: ResourceBuilder, at: string, entries: readonly Entry[]): void {
  const template = childrenOf(find(entries, 'Pod Template'));
  setPairs(builder, toPath(`${at}.metadata.labels`), find(template, 'Labels'));
  setPodSpec(builder, `${at}.spec`, template);
}

const SELECTOR: Copy = ['Selector', 'spec.selector', selectorIn];

const workload =
  (...copies: Copy[]): Describer =>
  (builder, entries) => {
    copy(builder, entries, [SELECTOR, ...copies]);
    setTemplate(builder, 'spec.template', entries);
  };

const DESIRED: Copy = ['Replicas', 'spec.replicas', countBefore('desired')];

/**
 * Readiness is not shown. A pod that does not exist or run is surely not ready, but one that runs may not be either,
 * so the counts are kept only where they show a shortfall.
 */
const podSet =
  (existing: string, ...copies: Copy[]): Describer =>
  (builder, entries) => {
    workload(
      DESIRED,
      ['Replicas', 'status.replicas', countBefore(existing)],
      ['Replicas', 'status.readyReplicas', countBefore(existing)],
      ['Pods Status', 'status.readyReplicas', countBefore('Running')],
      ...copies,
    )(builder, entries);
    const running = numberAt(builder.body, 'status.readyReplicas') ?? 0;
    if (running > 0 && running >= (numberAt(builder.body, 'spec.replicas') ?? 0)) delete builder.body.status;
  };

const limitBefore = (words: string, field: string): Copy => [
  'RollingUpdateStrategy',
  `spec.strategy.rollingUpdate.${field}`,
  (text) => {
    const limit = new RegExp(String.raw`\b(\d+%?) ${words}`).exec(text)?.[1];
    return limit && numberOrName(limit);
  },
];

const deployment: Describer = (builder, entries) => {
  workload(
    DESIRED,
    ['Replicas', 'status.replicas', countBefore('total')],
    ['Replicas', 'status.updatedReplicas', countBefore('updated')],
    ['Replicas', 'status.availableReplicas', countBefore('available')],
    ['Replicas', 'status.readyReplicas', countBefore('available')],
    ['Replicas', 'status.unavailableReplicas', countBefore('unavailable')],
    ['StrategyType', 'spec.strategy.type'],
    ['MinReadySeconds', 'spec.minReadySeconds', asCount],
    limitBefore('max unavailable', 'maxUnavailable'),
    limitBefore('max surge', 'maxSurge'),
  )(builder, entries);
  const paused = find(entries, 'Conditions')?.rows.find(({ text }) => text.endsWith(' DeploymentPaused'));
  if (paused) builder.set('spec.paused', true, paused.line);
};

const statefulSet: Describer = (builder, entries) => {
  podSet(
    'total',
    ['Service Name', 'spec.serviceName'],
    ['Pod Management Policy', 'spec.podManagementPolicy'],
    ['Update Strategy', 'spec.updateStrategy.type'],
  )(builder, entries);
  const limits: Copy[] = [
    // Some versions print the number's address in memory.
    ['Partition', 'partition', (text) => (text.length < 10 ? asCount(text) : undefined)],
    ['MaxUnavailable', 'maxUnavailable', numberOrName],
  ];
  copy(builder, childrenOf(find(entries, 'Update Strategy')), limits, 'spec.updateStrategy.rollingUpdate.');
};

const serviceAccount: Describer = (builder, entries) => {
  const secrets = find(entries, 'Image pull secrets');
  if (secrets) builder.set('imagePullSecrets', [], secrets.line);
  for (const [index, { text, line }] of itemsOf(secrets).entries()) {
    builder.set(['imagePullSecrets', index], { name: asFirstWord(text) }, line);
  }
  // kubectl adds `(not found)` to a name, which is a message.
  leaveAsText(entries, /\(not found\)$/);
};

const configMap: Describer = (builder, entries) => {
  const rows = find(entries, 'Data')?.rows ?? [];
  const starts = [...rows.keys()].filter(
    (index) => /^[\w.-]+:$/.test(rows[index]?.text ?? '') && rows[index + 1]?.text === '----',
  );
  for (const row of rows.slice(0, starts[0])) row.loose = !/^=*$/.test(row.text);
  for (const [order, index] of starts.entries()) {
    const value = rows.slice(index + 2, starts[order + 1]).map(({ text }) => text);
    builder.set(['data', rows[index]?.text.slice(0, -1) ?? ''], value.join('\n').trimEnd(), rows[index]?.line);
  }
};

const secret: Describer = (builder, entries) => {
  copy(builder, entries, [['Type', 'type']]);
  for (const row of find(entries, 'Data')?.rows ?? []) {
    const [, key, value = ''] = /^([\w.-]+):\s+(\d+ bytes|\S+)$/.exec(row.text) ?? [];
    // Only a service account's token is printed; of the rest, just the size.
    if (key)
      builder.set(['data', key], value.endsWith(' bytes') ? null : Buffer.from(value).toString('base64'), row.line);
    row.loose = !key && !/^=*$/.test(row.text);
  }
};

const budget: Describer = (builder, entries) => {
  copy(builder, entries, [SELECTOR]);
  copy(
    builder,
    entries,
    [
      ['Min available', 'minAvailable', numberOrName],
      ['Max unavailable', 'maxUnavailable', numberOrName],
    ],
    'spec.',
  );
  const counts: Copy[] = [
    ['Allowed disruptions', 'disruptionsAllowed', asCount],
    ['Current', 'currentHealthy', asCount],
    ['Desired', 'desiredHealthy', asCount],
    ['Total', 'expectedPods', asCount],
  ];
  copy(builder, childrenOf(find(entries, 'Status')), counts, 'status.');
};

/** For the kinds that kubectl lays out by hand. */
export const DESCRIBERS: Record<string, Describer> = {
  Pod: describePod,
  Node: describeNode,
  Deployment: deployment,
  ReplicaSet: podSet('current'),
  ReplicationController: podSet('current', ['Selector', 'spec.selector', labelsIn]),
  StatefulSet: statefulSet,
  DaemonSet: workload(
    ['Node-Selector', 'spec.template.spec.nodeSelector', labelsIn],
    ['Desired Number of Nodes Scheduled', 'status.desiredNumberScheduled', asCount],
    ['Current Number of Nodes Scheduled', 'status.currentNumberScheduled', asCount],
    ['Current Number of Nodes Scheduled', 'status.numberReady', asCount],
    ['Number of Nodes Scheduled with Up-to-date Pods', 'status.updatedNumberScheduled', asCount],
    ['Number of Nodes Scheduled with Available Pods', 'status.numberAvailable', asCount],
    ['Number of Nodes Scheduled with Available Pods', 'status.numberReady', asCount],
    ['Number of Nodes Misscheduled', 'status.numberMisscheduled', asCount],
  ),
  Job: workload(
    ['Parallelism', 'spec.parallelism', asCount],
    ['Completions', 'spec.completions', asCount],
    ['Backoff Limit', 'spec.backoffLimit', asCount],
    ['Start Time', 'status.startTime', asTime],
    ['Completed At', 'status.completionTime', asTime],
    ['Pods Statuses', 'status.active', countBefore('(?:Active|Running)')],
    ['Pods Statuses', 'status.succeeded', countBefore('Succeeded')],
    ['Pods Statuses', 'status.failed', countBefore('Failed')],
  ),
  CronJob: (builder, entries) => {
    copy(builder, entries, [
      ['Schedule', 'spec.schedule'],
      ['Suspend', 'spec.suspend', asFlag],
    ]);
    setTemplate(builder, 'spec.jobTemplate.spec.template', entries);
  },
  HorizontalPodAutoscaler: (builder, entries) =>
    copy(builder, entries, [
      ['Reference', 'spec.scaleTargetRef', referenceIn],
      ['Min replicas', 'spec.minReplicas', asCount],
      ['Max replicas', 'spec.maxReplicas', asCount],
    ]),
  Namespace: describeNamespace,
  ResourceQuota: describeQuota,
  LimitRange: describeLimitRange,
  PersistentVolumeClaim: describeClaim,
  PersistentVolume: describeVolume,
  StorageClass: describeStorageClass,
  Service: describeService,
  Endpoints: describeEndpoints,
  EndpointSlice: describeEndpointSlice,
  Ingress: describeIngress,
  NetworkPolicy: describeNetworkPolicy,
  ServiceAccount: serviceAccount,
  ConfigMap: configMap,
  Secret: secret,
  PodDisruptionBudget: budget,
};
