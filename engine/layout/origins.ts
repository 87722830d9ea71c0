import { type BundleContent, linksOf, type Origin, type Resource, textAt } from '../model/index.ts';
import { beforeGap } from '../unpack/names.ts';
import { clusterOf } from './cluster.ts';
import { guessedPod } from './guessed-pod.ts';
import type { KnownObjects } from './known-objects.ts';
import { at, matchable, partsIn, type PathParts, type Pattern } from './layout.ts';
import { type Machine, machineOf } from './machines.ts';
import { byPath, type Paths } from './paths.ts';
import { sideFileReader } from './side-files.ts';

const RUN = at('(?=(?<run>\\d+){log})');
const STATIC_POD = /^kube-(?:apiserver|scheduler|controller-manager)$/;

/** Units that files are named after in another way. */
const UNIT_NAMES = new Map([
  ['kern', 'kernel'],
  ['dmesg', 'kernel'],
  ['container', 'containerd'],
]);

/** Gives `origin` the parts of `more` that it lacks. */
function fill(origin: Origin, more: Origin): Origin {
  const parts: Record<string, unknown> = Object.assign(origin);
  for (const key in more) {
    const value = more[key as keyof Origin];
    if (value) parts[key] ??= value;
  }
  return origin;
}

/** Whether a pattern can tell where a log was written, and not only by what. */
const tellsPlace = ({ source }: RegExp): boolean => /\(\?<(?:node|machine|maybeNode|deployment|group)>/.test(source);

const nodeOf = (pod: Resource | undefined): string | undefined => textAt(linksOf(pod), 'spec.nodeName');

/** Works out who wrote each file. */
export class Origins {
  readonly #paths: Paths;
  readonly #known: KnownObjects;
  readonly #clusterOf: (path: string) => string | undefined;
  readonly #machines: ReadonlyMap<string, Machine>;
  readonly #patterns: { pattern: Pattern; place: boolean }[];
  readonly #ofCluster: RegExp[];
  readonly #fromSideFile: (path: string) => Origin;
  /** Callers ask for a file's origin and then for its clock. */
  readonly #found = new Map<string, Origin>();
  /** For a file that has links to it or copies, the pod that the first of all those paths names. */
  readonly #podsOfAliases = new Map<number, Origin>();
  readonly #lastRuns = new Map<string, number>();

  constructor(content: BundleContent, paths: Paths, known: KnownObjects, machines: ReadonlyMap<string, Machine>) {
    this.#paths = paths;
    this.#known = known;
    this.#clusterOf = content.clusters?.at ?? clusterOf;
    this.#machines = machines;
    this.#ofCluster = paths.layouts.flatMap(({ ofCluster }) => ofCluster ?? []);
    this.#fromSideFile = sideFileReader(paths);
    this.#patterns = paths.layouts
      .flatMap((layout) => layout.origins ?? [])
      .map((pattern) => ({ pattern, place: tellsPlace(pattern) }));
    for (const { prefix, parts } of paths.fitting(RUN)) {
      this.#lastRuns.set(prefix, Math.max(this.#lastRuns.get(prefix) ?? 0, Number(parts.run)));
    }
    const linked = new Set(content.files().map(({ sameAs, size }) => (size > 0 ? sameAs : null)));
    const aliases = content.files().filter(({ id, sameAs }) => linked.has(sameAs ?? id));
    for (const { id, path, sameAs } of aliases.sort(byPath)) {
      const origin = this.#podsOfAliases.has(sameAs ?? id) ? undefined : this.#fromPath(path);
      if (origin?.pod !== undefined) this.#podsOfAliases.set(sameAs ?? id, origin);
    }
  }

  of(path: string): Readonly<Origin> {
    let origin = this.#found.get(path);
    if (!origin) this.#found.set(path, (origin = this.#find(path)));
    return origin;
  }

  #find(path: string): Origin {
    const origin = fill(fill({}, this.#fromSideFile(path)), this.#fromPath(path));
    if ((origin.pod ?? origin.unit ?? origin.job) === undefined) {
      // Docker names its logs by container id, and only the kubelet's link to one tells whose it is.
      const file = this.#paths.file(path);
      fill(origin, this.#podsOfAliases.get(file?.sameAs ?? file?.id ?? -1) ?? {});
    }
    const cluster = this.#clusterOf(path);
    if (origin.container !== undefined && origin.pod === undefined) fill(origin, this.#podOfContainer(origin, cluster));
    const isComplete = origin.namespace !== undefined && origin.node !== undefined;
    const pod =
      origin.pod === undefined || isComplete ? undefined : this.#known.pod(origin.pod, origin.namespace, cluster);
    return fill(origin, { cluster, namespace: pod?.namespace, node: nodeOf(pod) });
  }

  /** For a part of a file that names its own writer. A pod's log from the API may be of any node. */
  ofPart(path: string, part: Origin): Origin {
    const { node, ...origin } = { ...this.of(path), ...part };
    const { pod, namespace, cluster } = origin;
    const isFetched = pod !== undefined && pod !== this.of(path).pod && part.node === undefined;
    return fill(origin, { node: isFetched ? nodeOf(this.#known.pod(pod, namespace, cluster)) : node });
  }

  /** Some collectors name a log after its container alone. A static pod has its node's name. */
  #podOfContainer({ namespace, container = '', node }: Origin, cluster?: string): Origin {
    const pod = this.#known.podWith(container, node, namespace, cluster);
    if (pod) return { namespace: pod.namespace, pod: pod.name };
    const isStatic = namespace === 'kube-system' && STATIC_POD.test(container) && /[a-z]/.test(node ?? '');
    return isStatic ? { pod: `${container}-${node}` } : { unit: container };
  }

  #fromPath(path: string): Origin {
    const text = matchable(beforeGap(path));
    const origin: Origin = {};
    let onMachine = !this.#ofCluster.some((pattern) => pattern.test(text));
    for (const { pattern, place } of this.#patterns) {
      const named = (origin.pod ?? origin.unit ?? origin.container) !== undefined;
      const parts = named && !place ? undefined : partsIn(text, pattern);
      if (parts === undefined) continue;
      const writer = named ? {} : this.#writer(parts, path, origin);
      // A log fetched through the API may come from any node; only the kubelet's own files are of this machine.
      if (writer.pod !== undefined || parts.namespaceAndPod) onMachine = parts.isLocal ?? false;
      fill(origin, writer);
      if (place) fill(origin, this.#place(parts));
    }
    return onMachine ? fill(origin, { node: machineOf(this.#machines, path)?.node }) : origin;
  }

  /** The pod, unit or job. */
  #writer(parts: PathParts, path: string, sofar: Origin): Origin {
    const { namespace, pod, container, unit, job, run } = parts;
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const superseded = parts.exited
      ? this.#paths.file(`${folder}${container}.log`) !== undefined
      : run !== undefined && Number(run) < (this.#lastRuns.get(folder) ?? 0);
    const previous = parts.previous !== undefined || superseded ? true : undefined;
    if (parts.namespaceAndPod) return { ...this.#known.split(parts.namespaceAndPod), previous };
    if (parts.maybePod) {
      const isFolder = folder.endsWith(`/${parts.maybePod}/`);
      const guess = sofar.job ? null : guessedPod(parts, isFolder, this.#known, this.#clusterOf(path));
      return guess === null ? {} : { ...guess, previous };
    }
    return { namespace, pod, container, previous, job, unit: UNIT_NAMES.get(unit ?? '') ?? unit };
  }

  /** The node, or the BOSH deployment and instance. */
  #place({ node, machine, maybeNode, deployment, group, id }: PathParts): Origin {
    const known = this.#known;
    return {
      node: node ?? (machine ? known.nodeOfMachine(machine) : maybeNode && known.node(maybeNode)),
      deployment,
      instance: group && id && `${group}/${id}`,
    };
  }
}
