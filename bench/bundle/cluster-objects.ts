import type { JsonObject } from '../../engine/model/index.ts';
import { Random } from '../random.ts';
import { APPS, SPAN, START } from './log-lines.ts';

const PODS_PER_WORKLOAD = 5;
const WORKLOADS_PER_NAMESPACE = 12;
const PODS_PER_NODE = 50;
const EVENTS_PER_POD = 4;
const FAULTS = ['crash', 'memory', 'image', 'secret', 'room'] as const;
/** The letters that Kubernetes makes names of. */
const NAME_LETTERS = 'bcdfghjklmnpqrstvwxz2456789'.split('');

interface Workload {
  name: string;
  namespace: string;
  hash: string;
  uids: { deployment: string; set: string };
  fault: (typeof FAULTS)[number] | undefined;
}

interface Pod {
  workload: Workload;
  name: string;
  uid: string;
  node: string;
  address: string;
}

const ago = (seconds: number): string => new Date(START + SPAN - 1000 * seconds).toISOString().replace('.000', '');
const imageOf = ({ name, namespace }: Workload): string => `registry.example.com/${namespace}/${name}:2.7.1`;
const labelsOf = ({ name, hash }: Workload): JsonObject => ({ app: name, 'pod-template-hash': hash });
const owner = (kind: string, name: string, uid: string): JsonObject[] => [
  { apiVersion: 'apps/v1', blockOwnerDeletion: true, controller: true, kind, name, uid },
];

/** A seeded cluster in which one workload in ten fails, in one of five common ways. Objects are made as they are asked for. */
export class Cluster {
  readonly workloads: Workload[];
  readonly pods: Pod[];
  readonly #nodes: string[];
  readonly #random = new Random(17);

  constructor(podCount: number) {
    const random = this.#random;
    const letters = (length: number): string => Array.from({ length }, () => random.pick(NAME_LETTERS)).join('');
    this.#nodes = Array.from({ length: Math.ceil(podCount / PODS_PER_NODE) }, (_, index) => `worker-${index}`);
    this.workloads = Array.from({ length: Math.ceil(podCount / PODS_PER_WORKLOAD) }, (_, index) => ({
      name: `${random.pick(APPS)}-${index}`,
      namespace: `team-${Math.floor(index / WORKLOADS_PER_NAMESPACE)}`,
      hash: letters(10),
      uids: { deployment: random.uuid(), set: random.uuid() },
      fault: index % 10 === 3 ? FAULTS[Math.floor(index / 10) % FAULTS.length] : undefined,
    }));
    this.pods = this.workloads.flatMap((workload, at) =>
      Array.from({ length: PODS_PER_WORKLOAD }, (_, replica) => {
        const index = at * PODS_PER_WORKLOAD + replica;
        return {
          workload,
          name: `${workload.name}-${workload.hash}-${letters(5)}`,
          uid: random.uuid(),
          node: random.pick(this.#nodes),
          address: `100.${96 + (index >> 16)}.${(index >> 8) & 255}.${index & 255}`,
        };
      }),
    );
  }

  *podObjects(): Generator<JsonObject> {
    for (const pod of this.pods) {
      const { workload, name, uid, node } = pod;
      const set = `${workload.name}-${workload.hash}`;
      const metadata = { labels: labelsOf(workload), ownerReferences: owner('ReplicaSet', set, workload.uids.set) };
      yield this.#object(
        'v1',
        'Pod',
        { ...metadata, generateName: `${set}-`, name, namespace: workload.namespace, uid },
        {
          spec: { ...specOf(workload), ...(workload.fault !== 'room' && { nodeName: node }) },
          status: this.#statusOf(pod),
        },
      );
    }
  }

  /** A quarter are warnings about the failing pods. By time, the events of one pod lie all over the list. */
  *events(order: 'time' | 'name'): Generator<JsonObject> {
    const random = this.#random;
    const failing = this.pods.filter(({ workload }) => workload.fault);
    const planned = Array.from({ length: this.pods.length * EVENTS_PER_POD }, (_, index) => {
      const warns = index % 4 === 0 && failing.length > 0;
      const pod = random.pick(warns ? failing : this.pods);
      return { pod, warns, age: random.below(300), place: `${pod.workload.namespace} ${pod.name}` };
    });
    planned.sort((a, b) => (order === 'time' ? b.age - a.age : Number(a.place > b.place) - Number(a.place < b.place)));
    for (const { pod, warns, age } of planned) {
      const { namespace } = pod.workload;
      const pulled = `Container image "${imageOf(pod.workload)}" already present on machine`;
      const [reason, message] = warns ? this.#failureOf(pod).event : ['Pulled', pulled];
      yield this.#object(
        'v1',
        'Event',
        { name: `${pod.name}.${random.hex(16)}`, namespace },
        {
          count: 1 + random.below(50),
          firstTimestamp: ago(3300),
          involvedObject: { apiVersion: 'v1', kind: 'Pod', name: pod.name, namespace, uid: pod.uid },
          lastTimestamp: ago(age),
          message,
          reason,
          source: { component: 'kubelet', host: pod.node },
          type: warns ? 'Warning' : 'Normal',
        },
      );
    }
  }

  *deployments(): Generator<JsonObject> {
    for (const workload of this.workloads) {
      const { name, namespace, uids } = workload;
      yield this.#object('apps/v1', 'Deployment', { name, namespace, uid: uids.deployment }, scaled(workload));
    }
  }

  *replicaSets(): Generator<JsonObject> {
    for (const workload of this.workloads) {
      const { name, namespace, hash, uids } = workload;
      const ownerReferences = owner('Deployment', name, uids.deployment);
      const metadata = { name: `${name}-${hash}`, namespace, ownerReferences, uid: uids.set };
      yield this.#object('apps/v1', 'ReplicaSet', metadata, scaled(workload));
    }
  }

  *services(): Generator<JsonObject> {
    for (const [index, { name, namespace }] of this.workloads.entries()) {
      const ports = [{ name: 'http', port: 80, protocol: 'TCP', targetPort: 8080 }];
      const spec = {
        clusterIP: `10.96.${index >> 8}.${index & 255}`,
        ports,
        selector: { app: name },
        type: 'ClusterIP',
      };
      yield this.#object('v1', 'Service', { name, namespace }, { spec, status: { loadBalancer: {} } });
    }
  }

  *nodes(): Generator<JsonObject> {
    const ready = { lastTransitionTime: ago(9e4), reason: 'KubeletReady', status: 'True', type: 'Ready' };
    for (const [index, name] of this.#nodes.entries()) {
      const size = { cpu: '16', memory: '64Gi', pods: '110' };
      yield this.#object(
        'v1',
        'Node',
        { labels: { 'kubernetes.io/hostname': name }, name },
        {
          spec: {},
          status: {
            addresses: [{ address: `10.20.${index >> 8}.${index & 255}`, type: 'InternalIP' }],
            allocatable: size,
            capacity: size,
            conditions: [{ ...ready, lastHeartbeatTime: ago(20) }],
            nodeInfo: { containerRuntimeVersion: 'containerd://1.7.22', kubeletVersion: 'v1.31.2' },
          },
        },
      );
    }
  }

  #object(apiVersion: string, kind: string, metadata: JsonObject, rest: JsonObject): JsonObject {
    const resourceVersion = String(1e6 + this.#random.below(8e6));
    const uid = metadata.uid ?? this.#random.uuid();
    return { apiVersion, kind, metadata: { creationTimestamp: ago(7400), ...metadata, resourceVersion, uid }, ...rest };
  }

  #failureOf({ workload, name, uid }: Pod): Record<'state' | 'event', [reason: string, message: string]> {
    const [image, id] = [imageOf(workload), `${name}_${workload.namespace}(${uid})`];
    if (workload.fault === 'image') {
      const cause = `failed to pull and unpack image "${image}": failed to resolve reference "${image}": ${image}: not found`;
      return {
        state: ['ImagePullBackOff', `Back-off pulling image "${image}"`],
        event: ['Failed', `Failed to pull image "${image}": rpc error: code = NotFound desc = ${cause}`],
      };
    }
    if (workload.fault === 'secret') {
      const missing = `secret "${workload.name}-db" not found`;
      return { state: ['CreateContainerConfigError', missing], event: ['Failed', `Error: ${missing}`] };
    }
    if (workload.fault === 'room') {
      const full = `0/${this.#nodes.length} nodes are available: ${this.#nodes.length} Insufficient memory.`;
      return { state: ['Unschedulable', full], event: ['FailedScheduling', full] };
    }
    return {
      state: ['CrashLoopBackOff', `back-off 5m0s restarting failed container=server pod=${id}`],
      event: ['BackOff', `Back-off restarting failed container server in pod ${id}`],
    };
  }

  #statusOf(pod: Pod): JsonObject {
    const { fault } = pod.workload;
    const [reason, message] = this.#failureOf(pod).state;
    const condition = (type: string, holds: boolean): JsonObject => ({
      lastProbeTime: null,
      lastTransitionTime: ago(7300),
      status: holds ? 'True' : 'False',
      type,
    });
    if (fault === 'room')
      return { conditions: [{ ...condition('PodScheduled', false), message, reason }], phase: 'Pending' };
    const restarts = fault === 'crash' || fault === 'memory';
    const ending = fault === 'memory' ? { exitCode: 137, reason: 'OOMKilled' } : { exitCode: 2, reason: 'Error' };
    const container = {
      containerID: `containerd://${this.#random.hex(64)}`,
      image: imageOf(pod.workload),
      lastState: restarts ? { terminated: { ...ending, finishedAt: ago(80), startedAt: ago(95) } } : {},
      name: 'server',
      ready: !fault,
      restartCount: restarts ? 31 : 0,
      started: !fault,
      state: fault ? { waiting: { message, reason } } : { running: { startedAt: ago(7300) } },
    };
    return {
      conditions: ['Initialized', 'Ready', 'ContainersReady', 'PodScheduled'].map((type) =>
        condition(type, !fault || !type.endsWith('Ready')),
      ),
      containerStatuses: [container],
      phase: !fault || restarts ? 'Running' : 'Pending',
      podIP: pod.address,
      qosClass: 'Burstable',
      startTime: ago(7400),
    };
  }
}

function specOf(workload: Workload): JsonObject {
  const login = { name: 'DB_PASSWORD', valueFrom: { secretKeyRef: { key: 'password', name: `${workload.name}-db` } } };
  const settings = Object.entries({ LOG_LEVEL: 'info', WORKERS: '8', REGION: 'eu-2', TRACE_RATIO: '0.01' });
  const container = {
    env: [...settings.map(([name, value]) => ({ name, value })), login],
    image: imageOf(workload),
    imagePullPolicy: 'IfNotPresent',
    name: 'server',
    ports: [{ containerPort: 8080, name: 'http', protocol: 'TCP' }],
    readinessProbe: { httpGet: { path: '/ready', port: 8080, scheme: 'HTTP' }, periodSeconds: 10 },
    resources: { limits: { memory: '768Mi' }, requests: { cpu: '200m', memory: '384Mi' } },
    terminationMessagePath: '/dev/termination-log',
    volumeMounts: [{ mountPath: '/tmp', name: 'scratch' }],
  };
  return {
    containers: [container],
    dnsPolicy: 'ClusterFirst',
    restartPolicy: 'Always',
    schedulerName: 'default-scheduler',
    serviceAccountName: 'default',
    tolerations: ['not-ready', 'unreachable'].map((taint) => ({
      effect: 'NoExecute',
      key: `node.kubernetes.io/${taint}`,
      operator: 'Exists',
      tolerationSeconds: 300,
    })),
    volumes: [{ emptyDir: {}, name: 'scratch' }],
  };
}

function scaled(workload: Workload): JsonObject {
  const replicas = PODS_PER_WORKLOAD;
  const template = { metadata: { labels: labelsOf(workload) }, spec: specOf(workload) };
  return {
    spec: { replicas, selector: { matchLabels: { app: workload.name } }, template },
    status: { replicas, ...(!workload.fault && { availableReplicas: replicas, readyReplicas: replicas }) },
  };
}
