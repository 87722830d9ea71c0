import { type Analysis, type Evidence, type Json, listAt, textAt } from '../model/index.ts';
import { hostsToldIn, type KnownHosts, labelsIn } from '../redact/host-names.ts';
import type { BundleStore } from '../store/store.ts';
import { linesNamingHosts } from './host-lines.ts';

/** Bodies are read one by one. */
const MAX_BODIES = 5000;
const CITED_WIDTH = 32_768;

const MACHINE_KINDS = ['Node', 'CSINode', 'Machine', 'VSphereMachine', 'VSphereVM', 'VirtualMachine', 'BareMetalHost'];
/** The names under which rules give a machine to a command. */
const MACHINE_VALUE = /^(?:origin\.node|[a-z]*Node|node(?:Name|s)?|machine|vm)$/;

/** A preview is made again at each change of an option, mostly of the same words. */
const cache = new WeakMap<BundleStore, { asked: Set<string>; hosts: KnownHosts }>();

export function mergedHosts(all: Partial<KnownHosts>[]): KnownHosts {
  const of = (part: keyof KnownHosts): string[] => [
    ...new Set(all.flatMap((it) => it[part] ?? []).map((name) => name.toLowerCase())),
  ];
  return { machines: of('machines'), servers: of('servers'), others: of('others') };
}

function machinesIn(store: BundleStore): (string | undefined)[] {
  const bodies = (kind: string): Json[] =>
    store
      .resources(kind)
      .slice(0, MAX_BODIES)
      .map(({ body }) => body);
  const nodes = [...bodies('Node'), ...bodies('Machine')];
  return [
    ...MACHINE_KINDS.flatMap((kind) => Array.from(store.names(kind), ({ name }) => name)),
    ...nodes.flatMap((body) => [
      textAt(body, ['metadata', 'labels', 'kubernetes.io/hostname']),
      textAt(body, 'status.nodeRef.name'),
      ...listAt(body, 'status.addresses').map((it) => textAt(it, 'address')),
    ]),
    ...bodies('Pod').map((body) => textAt(body, 'spec.nodeName')),
    ...store.logTable.all().flatMap((log) => [log, ...log.parts].map(({ origin }) => origin.node)),
  ];
}

/** A pod calls itself a host too, in its spec, its prompt and its log. */
function toldIn(store: BundleStore, texts: Iterable<string>): Partial<KnownHosts> {
  const pods = new Set(Array.from(store.names('Pod'), ({ name }) => name));
  const { machines, servers } = hostsToldIn(texts);
  return { machines: machines.filter((it) => !pods.has(it)), servers: servers.filter((it) => !pods.has(it)) };
}

function hostsOfObjects(store: BundleStore): KnownHosts {
  const names = (kind: string): string[] =>
    Array.from(store.names(kind)).flatMap(({ name, namespace }) => [name, namespace ?? name]);
  return mergedHosts([
    { machines: machinesIn(store).flatMap((name) => name ?? []) },
    { others: [...names('Service'), ...names('Namespace'), ...store.kinds().map(({ group }) => group)] },
    toldIn(store, [
      store
        .files()
        .map(({ path }) => path)
        .join('\n'),
    ]),
  ]);
}

/**
 * The hosts of a bundle's objects and paths, and each word of `texts` that any of its lines tells to be a host.
 * The `cited` lines have in full the names that a quotation has cut short.
 */
export function hostsOfBundle(
  store: BundleStore,
  texts: readonly string[],
  cited: Pick<Evidence, 'file' | 'line'>[] = [],
): KnownHosts {
  const { asked, hosts } = cache.get(store) ?? { asked: new Set<string>(), hosts: hostsOfObjects(store) };
  const lines = cited
    .toSorted((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line)
    .flatMap(({ file, line }) => store.lines(file, line, line))
    .map((line) => line.slice(0, CITED_WIDTH));
  const labels = new Set([...asked, ...labelsIn([...texts, ...lines])]);
  if (labels.size === asked.size) return hosts;
  const known = mergedHosts([hosts, toldIn(store, linesNamingHosts(store, labels))]);
  cache.set(store, { asked: labels, hosts: known });
  return known;
}

/** The machines that an analysis names as such, which holds when the bundle's content is lost too. */
export function hostsOfAnalysis({ stateAtCollection = [], findings }: Analysis): Partial<KnownHosts> {
  const broken = stateAtCollection.flatMap((cluster) => cluster.broken.objects);
  const labels = [
    ...[...broken, ...findings.flatMap(({ chain = [] }) => chain)].map(({ object }) => object),
    ...findings.flatMap(({ affected }) => affected),
  ];
  const values = findings.flatMap(({ steps }) =>
    steps.flatMap(({ template }) => Object.entries(template?.values ?? {})),
  );
  return {
    machines: [
      ...labels.flatMap((label) => /^(?:Node |Machine (?:\S+\/)?|\S+ \S+ on )(\S+)$/.exec(label)?.[1] ?? []),
      ...broken.flatMap(({ host }) => host ?? []),
      ...findings.flatMap(({ about }) => about.flatMap(({ kind, name }) => (MACHINE_KINDS.includes(kind) ? name : []))),
      ...values.flatMap(([name, value]) => (value && MACHINE_VALUE.test(name) ? value.split(/, /) : [])),
    ],
  };
}
