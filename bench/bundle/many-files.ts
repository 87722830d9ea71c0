import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { Random } from '../random.ts';
import type { Truth } from './generate.ts';
import { APPS, type Entry, entryAt, FORMATS, klog, SPAN, START, untrustedRegistry, zap } from './log-lines.ts';

export type File = [path: string, content: Buffer];

interface Pod {
  namespace: string;
  name: string;
  uid: string;
  app: string;
  fails: boolean;
}

const PLANTED = 12;
const REPLICAS = 4;
const PODS_ON_A_NODE = 100;
const KUBELET_LINES = 4000;
const END = START + SPAN;
const GENERATED = 'bcdfghjklmnpqrstvwxz2456789'.split('');

const suffix = (random: Random, length: number): string =>
  Array.from({ length }, () => random.pick(GENERATED)).join('');

/** The replicas of Deployments, one in ten of which fails. */
function podsOf(random: Random, count: number): Pod[] {
  return Array.from({ length: Math.ceil(count / REPLICAS) }, (_, index) => {
    const app = random.pick(APPS);
    const set = `${app}-${index % 25}-${suffix(random, 10)}`;
    const workload = { namespace: `team-${Math.floor(index / 25)}`, app, fails: index % 10 === 3 };
    return Array.from({ length: REPLICAS }, () => ({
      ...workload,
      name: `${set}-${suffix(random, 5)}`,
      uid: random.uuid(),
    }));
  }).flat();
}

export function* tarOf(files: Iterable<File>): Generator<Buffer> {
  for (const [path, content] of files) {
    const header = Buffer.alloc(512);
    new Header({ path, size: content.length, type: 'File', mode: 0o644, mtime: new Date(END) }).encode(header);
    yield* [header, content, Buffer.alloc(-content.length & 511)];
  }
  yield Buffer.alloc(1024);
}

/** Counts the log in `truth`. With `plantIn`, one of its lines becomes the planted failure. */
function logOf(path: string, lines: string[], truth: Truth, plantIn?: (registry: string) => string): File {
  if (plantIn) {
    const registry = `harbor-${truth.planted.length}.example.net`;
    truth.planted.push({ registry, file: path, line: lines.push(plantIn(registry)) });
    truth.matchingLines++;
  }
  const content = Buffer.from(`${lines.join('\n')}\n`);
  truth.bytes += content.length;
  truth.files++;
  return [path, content];
}

/** The kubelets' folders of pod logs, two containers to a pod. Most logs have a dozen lines, and a few some hundreds. */
export function* smallLogs(count: number, truth: Truth): Generator<File> {
  const random = new Random(17);
  const pods = podsOf(random, count / 2);
  for (let index = 0; index < count; index++) {
    const { namespace, name, uid, app } = pods[index >> 1] as Pod;
    const node = `worker-${Math.floor(index / 2 / PODS_ON_A_NODE)}`;
    const path = `bundle/nodes/${node}/var/log/pods/${namespace}_${name}_${uid}/${index % 2 ? app : 'proxy'}/0.log`;
    const length = 3 + random.below(12) + Math.round(300 * (random.below(1000) / 1000) ** 20);
    const format = random.pick(FORMATS.slice(0, 2));
    const lines = Array.from({ length }, (_, line) => format(entryAt(random, END - (length - line) * 61_003)));
    const plant = (registry: string): string => format(untrustedRegistry(entryAt(random, END), registry));
    yield logOf(path, lines, truth, index % Math.ceil(count / PLANTED) === 0 ? plant : undefined);
  }
}

function kubeletEntry(random: Random, pod: Pod, time: number): Entry {
  const { namespace, name, uid, app } = pod;
  const fields: Entry['fields'] = [['pod', `${namespace}/${name}`]];
  const entry = { time: new Date(time).toISOString(), severity: 'info', fields } as const;
  if (!pod.fails) {
    const [message, key, value] = random.pick([
      [
        'SyncLoop (PLEG): event for pod',
        'event',
        `{"ID":"${uid}","Type":"ContainerStarted","Data":"${random.hex(64)}"}`,
      ],
      ['SyncLoop (probe)', 'status', 'ready'],
      ['Observed pod startup duration', 'podStartSLOduration', `${random.below(9)}.${random.below(1e6)}`],
      ['operationExecutor.VerifyControllerAttachedVolume started for volume', 'volumeName', `${uid}-config`],
    ] as const);
    return { ...entry, message, fields: [...fields, [key, value]] };
  }
  const reason = [
    `CrashLoopBackOff: "back-off 5m0s restarting failed container=${app} pod=${name}_${namespace}(${uid})"`,
    `ImagePullBackOff: "Back-off pulling image \\"registry.example.net/${namespace}/${app}:2.1\\""`,
    `CreateContainerConfigError: "configmap \\"${app}-settings\\" not found"`,
  ][APPS.indexOf(app) % 3];
  return {
    ...entry,
    severity: 'error',
    message: 'Error syncing pod, skipping',
    fields: [['err', `failed to "StartContainer" for "${app}" with ${reason}`], ...fields, ['podUID', uid]],
  };
}

/** An archive for each node, with its kubelet's journal, which names the node's pods, and the log of its CNI. */
export function* nodeArchives(count: number, truth: Truth): Generator<File> {
  const random = new Random(50);
  const pods = podsOf(random, count * PODS_ON_A_NODE);
  for (let index = 0; index < count; index++) {
    const node = `worker-${index}`;
    const own = pods.filter((_, at) => at % count === index);
    const journal = (entry: Entry): string =>
      `Mar ${entry.time.slice(8, 10)} ${entry.time.slice(11, 19)} ${node} kubelet[1412]: ${klog(entry)}`;
    const kubelet = Array.from({ length: KUBELET_LINES }, (_, line) =>
      journal(kubeletEntry(random, random.pick(own), END - (KUBELET_LINES - line) * 907)),
    );
    const agent = Array.from({ length: 300 }, (_, line) => zap(entryAt(random, END - (300 - line) * 11_003)));
    const plant = (registry: string): string => journal(untrustedRegistry(entryAt(random, END), registry));
    const files = [
      logOf(`${node}/kubelet.log`, kubelet, truth, index % Math.ceil(count / PLANTED) === 0 ? plant : undefined),
      logOf(`${node}/var/log/cni/agent.log`, agent, truth),
    ];
    yield [`bundle/nodes/${node}.tar.gz`, gzipSync(Buffer.concat([...tarOf(files)]), { level: 4 })];
  }
}
