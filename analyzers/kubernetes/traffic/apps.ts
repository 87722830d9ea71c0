import {
  containersOf,
  hasEnded,
  isObject,
  keyOf,
  linksOf,
  listAt,
  perSnapshot,
  refOf,
  textAt,
  valueAt,
  type AddressSetting,
  type JsonObject,
  type ObjectRef,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { ownerOf } from '../shared/workloads.ts';

/** One end of a call: a workload with its pods, or a pod that has no workload. */
export interface App {
  ref: ObjectRef;
  workload: Resource | undefined;
  /** Those that have not ended. */
  pods: Resource[];
}

const SERVING_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicationController'];

export function inNamespace(snapshot: Snapshot, kind: string, namespace: string | undefined): readonly Resource[] {
  const objects = snapshot.objects(kind, { namespace });
  return namespace === undefined ? objects.filter((it) => it.namespace === undefined) : objects;
}

export const isReady = (pod: Resource): boolean => pod.health === 'healthy' && !hasEnded(pod);

const indexOf = perSnapshot((snapshot, namespace: string | undefined) => {
  const apps = new Map<string, App>();
  for (const workload of SERVING_KINDS.flatMap((kind) => inNamespace(snapshot, kind, namespace)))
    apps.set(keyOf(workload), { ref: refOf(workload), workload, pods: [] });
  const byPod = new Map<string, App>();
  for (const pod of inNamespace(snapshot, 'Pod', namespace).filter((it) => !hasEnded(it))) {
    const ref = refOf(ownerOf(snapshot, pod));
    const app = apps.get(keyOf(ref)) ?? {
      ref,
      workload: ref.kind === 'Pod' ? undefined : snapshot.find(ref),
      pods: [],
    };
    app.pods.push(pod);
    apps.set(keyOf(ref), app);
    byPod.set(pod.name, app);
  }
  return { apps, byPod, all: [...apps.values()] };
});

export const appsIn = (snapshot: Snapshot, namespace: string | undefined): App[] => indexOf(snapshot, namespace).all;

/** The app that an object is or belongs to. A pod that is gone or has ended belongs to none. */
export function appOf(snapshot: Snapshot, ref: ObjectRef): App | undefined {
  const object = snapshot.find(ref) ?? ref;
  const { apps, byPod } = indexOf(snapshot, object.namespace);
  return ref.kind === 'Pod' ? byPod.get(ref.name) : apps.get(keyOf(ownerOf(snapshot, object)));
}

/** The namespaces that have a Service or a workload. */
export function namespacesOf(snapshot: Snapshot): (string | undefined)[] {
  const kinds = ['Service', 'NetworkPolicy', ...SERVING_KINDS];
  return [...new Set(kinds.flatMap((kind) => snapshot.objects(kind).map((it) => it.namespace)))];
}

/** The object that shows how an app runs now: a pod, a failing one first, or else the workload's template. */
export function specimenOf({ pods, workload }: App): Resource | undefined {
  const candidates = [pods.find(failsWhileRunning), pods.find(isReady), pods[0], workload];
  return candidates.find((it) => it && showsSpec(it));
}

/** A table row names containers at most. */
const showsSpec = (object: Resource): boolean =>
  !object.partial || containersOf(object).some(({ value }) => 'ports' in value || 'env' in value);

export const labelsPathOf = ({ kind }: Resource): string =>
  kind === 'Pod' ? 'metadata.labels' : 'spec.template.metadata.labels';

/** Of a pod or a pod template. Undefined where they were not printed. */
export function podLabelsOf(object: Resource | undefined): JsonObject | undefined {
  const labels = object && valueAt(object.kind === 'Pod' ? linksOf(object) : object.body, labelsPathOf(object));
  return isObject(labels) ? labels : object && !object.partial ? {} : undefined;
}

/** The pod, or else the workload, that shows the labels of an app's pods. */
export const labelledOf = ({ pods, workload }: App): Resource | undefined =>
  [pods.find(isReady), pods[0], workload].find(podLabelsOf);

/** Its program has started, so what it calls can be why it fails. */
export function failsWhileRunning(pod: Resource): boolean {
  if (pod.health !== 'failing') return false;
  const { body } = pod;
  const statuses = [...listAt(body, 'status.initContainerStatuses'), ...listAt(body, 'status.containerStatuses')];
  if (statuses.length === 0)
    return /^(?:Running|(?:Init:)?(?:CrashLoopBackOff|Error))$/.test(textAt(body, 'columns.STATUS') ?? '');
  return statuses.some((status) => {
    const ended = valueAt(status, 'state.terminated') ?? valueAt(status, 'lastState.terminated');
    const hasRun = ended ? textAt(ended, 'reason') === 'Error' : valueAt(status, 'state.running') !== undefined;
    return valueAt(status, 'ready') !== true && hasRun;
  });
}

export const isFailing = ({ pods }: App): boolean => pods.some(failsWhileRunning);

/** An address in an app's settings that stands for a Service, which need not exist. */
export interface Call {
  app: App;
  setting: AddressSetting;
  service: ObjectRef;
}

export const callsOf = perSnapshot((snapshot, app: App): Call[] => {
  const specimen = app.pods.length > 0 || app.workload?.health === 'healthy' ? specimenOf(app) : undefined;
  if (!specimen || valueAt(app.workload?.body, 'spec.replicas') === 0) return [];
  return snapshot.addressesOf(specimen).flatMap((setting) => {
    const service = snapshot.resolve(setting.host, app.ref.namespace);
    return service?.kind === 'Service' ? [{ app, setting, service }] : [];
  });
});
