import { KnownObjects } from '../../layout/known-objects.ts';
import { findMachines } from '../../layout/machines.ts';
import { Origins } from '../../layout/origins.ts';
import { byPath, Paths } from '../../layout/paths.ts';
import { append, listAt, nodeOf, type Origin, remembered, type Resource, textAt } from '../../model/index.ts';
import { hostNamedIn, shortHost } from '../../pipeline/repeats/twin-logs.ts';
import { parseLine } from '../../read/logs/headers.ts';
import { recordAt } from '../../read/logs/records.ts';
import { ClusterContents } from '../../snapshot/cluster-contents.ts';
import { Objects } from '../../snapshot/objects.ts';
import { logAt } from '../../store/logs-by-file.ts';
import type { BundleStore } from '../../store/store.ts';

/** One machine, under whatever names the bundle has for it. */
export interface Host {
  /** Its name, after its cluster's where the bundle holds several. */
  id: string;
  name: string;
  cluster?: string;
  node?: Resource;
  instance?: Resource;
  /** Only the prefix of log lines names it. */
  isFromLines?: boolean;
  /** It stands for whichever machine some output is of. */
  isUnnamed?: boolean;
}

export const foldersOf = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1))
    .reverse()
    .concat('');

/** Tells which host a name, a file or a line is of. */
export class HostNames {
  /** Those that objects, paths or the start of a log name. */
  readonly listed: Host[] = [];
  readonly #store: BundleStore;
  readonly #origins: Origins;
  readonly #byName = new Map<string, Host[]>();
  /** By the first part of a name that has several. */
  readonly #byShortName = new Map<string, Host[]>();
  readonly #clusters = new Map<string, Set<string>>();
  readonly #unlisted = new Map<string, Host>();
  readonly #ofOrigin = new WeakMap<Origin, Host | undefined>();

  constructor(store: BundleStore) {
    this.#store = store;
    const [paths, known] = [new Paths(store), new KnownObjects(store)];
    const machines = findMachines(paths, known);
    this.#origins = new Origins(store, paths, known, machines);
    const logs = store.logTable.all();
    this.#addObjects();
    for (const { file, origin } of logs) this.#noteCluster(file, origin.cluster);
    for (const { folder, node } of machines.values()) this.#list(node, this.clusterOf(folder));
    for (const { origin } of logs) this.#list(origin.node ?? origin.instance, origin.cluster);
    const named = logs.flatMap((log) => {
      const { pod, node, instance, cluster } = log.origin;
      const name = !(pod ?? node ?? instance) && log.firstTime !== null && hostNamedIn(store.textFile(log.file), log);
      return name ? { path: name, cluster } : [];
    });
    // A full name comes before its first part, which is then taken for the same host.
    for (const { path: name, cluster } of named.sort(byPath).reverse()) this.#list(name, cluster, true);
  }

  /** A listed host, by its name, the first part of that, or its address. Undefined when none or several fit. */
  find(name: string, cluster?: string): Host | undefined {
    const lower = name.toLowerCase();
    const fitting = (hosts: Host[] = []): Host[] =>
      hosts.filter((host) => !cluster || !host.cluster || host.cluster === cluster);
    const [host, other] =
      [this.#byName.get(lower), this.#byShortName.get(lower), this.#byName.get(shortHost(lower))]
        .map(fitting)
        .find(({ length }) => length > 0) ?? [];
    return other ? undefined : host;
  }

  named(name: string, cluster?: string): Host {
    const id = cluster ? `${cluster}/${name}` : name;
    return this.find(name, cluster) ?? remembered(this.#unlisted, id, () => ({ id, name, cluster, isFromLines: true }));
  }

  clusterOf(path: string): string | undefined {
    if (this.#clusters.size === 0) return undefined;
    const folder = foldersOf(path).find((it) => this.#clusters.has(it));
    const [cluster, other] = this.#clusters.get(folder ?? '') ?? [];
    return other === undefined && folder !== '' ? cluster : undefined;
  }

  /** Who wrote a line, as far as its file tells. A copy of a file may lie in another machine's folder. */
  originAt(path: string, line: number): Origin {
    const log = logAt(this.#store, path, line);
    if (log?.file !== path) return this.#origins.of(path);
    const part = log.parts.find((it) => line >= it.line && line <= it.endLine);
    return part ? { ...log.origin, ...part.origin } : log.origin;
  }

  /** `stated` is what the line's own prefix tells. */
  hostAt(path: string, line: number, stated: () => Origin | null = () => this.#statedAt(path, line)): Host | undefined {
    const origin = this.originAt(path, line);
    const cluster = origin.cluster ?? this.clusterOf(path);
    const ofFile = remembered(this.#ofOrigin, origin, () => this.#writer(origin, cluster));
    if (origin.pod) return ofFile;
    const own = stated();
    if (own?.pod) return this.#writer(own, cluster);
    if (!own?.node) return ofFile;
    // A machine's own files also have the names that it had before it was given this one.
    if (!ofFile) return this.named(own.node, cluster);
    const other = this.find(own.node, cluster);
    return other && !other.isFromLines ? other : ofFile;
  }

  #statedAt(path: string, line: number): Origin | null {
    const log = logAt(this.#store, path, line);
    if (!log) return null;
    const file = this.#store.textFile(path);
    const { origin, stamp } = parseLine(file.line(line));
    return origin ?? (stamp ? null : recordAt(file, line, log).origin);
  }

  #writer({ node, instance, pod, namespace }: Origin, cluster: string | undefined): Host | undefined {
    const name = node ?? instance ?? (pod && nodeOf(this.#store, { kind: 'Pod', name: pod, namespace, cluster })?.name);
    return name ? this.named(name, cluster) : undefined;
  }

  #addObjects(): void {
    const store = this.#store;
    const hasClusters = ['Node', 'BoshInstance'].some((kind) => [...store.names(kind)].some((it) => it.cluster));
    const contents = hasClusters ? new ClusterContents(store) : undefined;
    const all = (contents?.clusters.map((it) => contents.of(it)) ?? [store]).map((it) => new Objects(it));
    const byBoshId = new Map<string | undefined, Host>();
    for (const node of all.flatMap((objects) => objects.ofKind('Node'))) {
      const addresses = listAt(node.body, 'status.addresses').flatMap((it) => textAt(it, 'address') ?? []);
      const host = Object.assign(this.#add(node.name, node.cluster, addresses), { node });
      const boshId = textAt(node.body, ['metadata', 'labels', 'bosh.id']);
      if (boshId) byBoshId.set(boshId, host);
      this.#noteCluster(node.file, node.cluster);
    }
    const instances = all.flatMap((objects) => objects.ofKind('BoshInstance'));
    const logged = store.logTable.all().flatMap(({ origin }) => origin.instance ?? []);
    for (const name of new Set([...instances.map((it) => it.name), ...logged])) {
      const host = byBoshId.get(name.split('/')[1]);
      if (host) append(this.#byName, name.toLowerCase(), host);
    }
    for (const instance of instances) {
      (this.find(instance.name) ?? this.#add(instance.name, instance.cluster)).instance ??= instance;
    }
  }

  #noteCluster(file: string, cluster: string | undefined): void {
    if (!cluster) return;
    for (const folder of foldersOf(file)) remembered(this.#clusters, folder, () => new Set<string>()).add(cluster);
  }

  #list(name: string | undefined, cluster: string | undefined, isFromLines = false): void {
    if (!name || this.find(name, cluster) || (!cluster && this.#byName.has(name.toLowerCase()))) return;
    this.#add(name, cluster).isFromLines = isFromLines;
  }

  #add(name: string, cluster: string | undefined, aliases: string[] = []): Host {
    const host = { id: cluster ? `${cluster}/${name}` : name, name, cluster };
    this.listed.push(host);
    for (const alias of new Set([name, ...aliases].map((it) => it.toLowerCase()))) append(this.#byName, alias, host);
    if (shortHost(name) !== name.toLowerCase()) append(this.#byShortName, shortHost(name), host);
    return host;
  }
}

const known = new WeakMap<BundleStore, HostNames>();

export const hostNamesOf = (store: BundleStore): HostNames =>
  remembered(known, store, () => store.read(() => new HostNames(store)));
