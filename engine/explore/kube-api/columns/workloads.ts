import { type Json, type JsonObject, later, listAt, numberAt, textAt, timeAt, valueAt } from '../../../model/index.ts';
import { podSummary } from '../../resources/status.ts';
import {
  age,
  ageOf,
  type Columns,
  conditionIs,
  count,
  each,
  labels,
  NONE,
  or,
  type Reader,
  selector,
  since,
  UNKNOWN,
  UNSET,
} from './cells.ts';

const containers = (template: string, mark = '+'): Columns => ({
  [`${mark}Containers`]: (body) => each(body, `${template}.spec.containers`, 'name').join(','),
  [`${mark}Images`]: (body) => each(body, `${template}.spec.containers`, 'image').join(','),
});
const TEMPLATE = { ...containers('spec.template'), '+Selector': selector('spec.selector') };
const ready: Reader = (body) =>
  `${numberAt(body, 'status.readyReplicas') ?? 0}/${numberAt(body, 'spec.replicas') ?? 1}`;
const REPLICAS: Columns = {
  Desired: count('spec.replicas'),
  Current: count('status.replicas'),
  Ready: count('status.readyReplicas'),
  Age: age,
  ...TEMPLATE,
};

const restarts: Reader = (body, now) => {
  const { counted } = podSummary(body);
  const total = counted.reduce<number>((sum, it) => sum + (numberAt(it, 'restartCount') ?? 0), 0);
  const last = counted.map((it) => timeAt(it, 'lastState.terminated.finishedAt')).reduce(later, null);
  return total > 0 && last !== null && now !== null ? `${total} (${since(last, now)} ago)` : String(total);
};

const readinessGates: Reader = (body) => {
  const gates = each(body, 'spec.readinessGates', 'conditionType');
  return gates.length > 0 ? `${gates.filter((it) => conditionIs(body, it)).length}/${gates.length}` : NONE;
};

const jobStatus: Reader = (body) => {
  const first = (...types: string[]): string | undefined => types.find((it) => conditionIs(body, it));
  const ending = valueAt(body, 'metadata.deletionTimestamp') ? 'Terminating' : undefined;
  return (
    first('Complete', 'Failed') ?? ending ?? first('Suspended', 'FailureTarget', 'SuccessCriteriaMet') ?? 'Running'
  );
};

const completions: Reader = (body) => {
  const [wanted, parallelism = 0] = [numberAt(body, 'spec.completions'), numberAt(body, 'spec.parallelism')];
  const of = wanted === undefined && parallelism > 1 ? ` of ${parallelism}` : '';
  return `${numberAt(body, 'status.succeeded') ?? 0}/${wanted ?? 1}${of}`;
};

const duration: Reader = (body, now) => {
  const start = timeAt(body, 'status.startTime');
  const end = timeAt(body, 'status.completionTime') ?? now;
  return start === null ? '' : end === null ? UNKNOWN : ageOf(end - start);
};

function targetOf(metric: Json, current: Json | undefined): string {
  const type = textAt(metric, 'type') ?? '';
  const key = type.charAt(0).toLowerCase() + type.slice(1);
  const name = /resource$/i.test(key) ? `${textAt(metric, [key, 'name'])}: ` : '';
  const measure = ['averageValue', 'averageUtilization', 'value'].find((it) => textAt(metric, [key, 'target', it]));
  if (!measure) return `${name}${UNKNOWN}`;
  const unit = measure === 'averageUtilization' ? '%' : '';
  const now = textAt(current, [key, 'current', measure]);
  const average = measure === 'averageValue' && /^(?:external|object)$/.test(key) ? ' (avg)' : '';
  return `${name}${now === undefined ? UNKNOWN : now + unit}/${textAt(metric, [key, 'target', measure])}${unit}${average}`;
}

/** Version 1 has a field for the processor, and keeps other metrics in an annotation. */
function processorTarget(body: JsonObject): string {
  const wanted = textAt(body, 'spec.targetCPUUtilizationPercentage');
  const now = textAt(body, 'status.currentCPUUtilizationPercentage');
  const hasOthers = valueAt(body, ['metadata', 'annotations', 'autoscaling.alpha.kubernetes.io/metrics']);
  const own = wanted ? [`cpu: ${now ? `${now}%` : UNKNOWN}/${wanted}%`] : [];
  return [...(hasOthers ? [UNKNOWN] : []), ...own].join(', ') || NONE;
}

const targets: Reader = (body) => {
  const all = listAt(body, 'spec.metrics').map((it, at) => targetOf(it, listAt(body, 'status.currentMetrics')[at]));
  if (all.length === 0) return processorTarget(body);
  return all.slice(0, 2).join(', ') + (all.length > 2 ? ` + ${all.length - 2} more...` : '');
};

const controller: Reader = (body) => {
  const owner = listAt(body, 'metadata.ownerReferences').find((it) => valueAt(it, 'controller') === true);
  const group = /^(.+)\//.exec(textAt(owner, 'apiVersion') ?? '')?.[1];
  return owner ? `${textAt(owner, 'kind')?.toLowerCase()}${group ? `.${group}` : ''}/${textAt(owner, 'name')}` : NONE;
};

export const WORKLOAD_COLUMNS: Record<string, Columns> = {
  Pod: {
    Ready: (body) => podSummary(body).ready,
    Status: (body) => podSummary(body).status,
    Restarts: restarts,
    Age: age,
    '+IP': or('status.podIP', NONE),
    '+Node': or('spec.nodeName', NONE),
    '+Nominated Node': or('status.nominatedNodeName', NONE),
    '+Readiness Gates': readinessGates,
  },
  PodTemplate: { ...containers('template', ''), 'Pod Labels': labels('template.metadata.labels') },
  Deployment: {
    Ready: ready,
    'Up-to-date': count('status.updatedReplicas'),
    Available: count('status.availableReplicas'),
    Age: age,
    ...TEMPLATE,
  },
  ReplicaSet: REPLICAS,
  ReplicationController: { ...REPLICAS, '+Selector': labels('spec.selector') },
  StatefulSet: { Ready: ready, Age: age, ...containers('spec.template') },
  DaemonSet: {
    Desired: count('status.desiredNumberScheduled'),
    Current: count('status.currentNumberScheduled'),
    Ready: count('status.numberReady'),
    'Up-to-date': count('status.updatedNumberScheduled'),
    Available: count('status.numberAvailable'),
    'Node Selector': labels('spec.template.spec.nodeSelector'),
    Age: age,
    ...TEMPLATE,
  },
  ControllerRevision: { Controller: controller, Revision: count('revision'), Age: age },
  Job: { Status: jobStatus, Completions: completions, Duration: duration, Age: age, ...TEMPLATE },
  CronJob: {
    Schedule: 'spec.schedule',
    Timezone: or('spec.timeZone', NONE),
    Suspend: (body) => ({ true: 'True', false: 'False' })[textAt(body, 'spec.suspend') ?? ''] ?? UNSET,
    Active: (body) => listAt(body, 'status.active').length,
    'Last Schedule': (body, now) =>
      valueAt(body, 'status.lastScheduleTime') ? since(timeAt(body, 'status.lastScheduleTime'), now) : NONE,
    Age: age,
    ...containers('spec.jobTemplate.spec.template'),
    '+Selector': selector('spec.jobTemplate.spec.selector'),
  },
  HorizontalPodAutoscaler: {
    Reference: (body) => `${textAt(body, 'spec.scaleTargetRef.kind')}/${textAt(body, 'spec.scaleTargetRef.name')}`,
    Targets: targets,
    MinPods: or('spec.minReplicas', UNSET),
    MaxPods: count('spec.maxReplicas'),
    Replicas: count('status.currentReplicas'),
    Age: age,
  },
  PodDisruptionBudget: {
    'Min Available': or('spec.minAvailable', 'N/A'),
    'Max Unavailable': or('spec.maxUnavailable', 'N/A'),
    'Allowed Disruptions': count('status.disruptionsAllowed'),
    Age: age,
  },
};
