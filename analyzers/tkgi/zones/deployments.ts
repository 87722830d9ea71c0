import {
  type BundleView,
  type Json,
  listAt,
  numberAt,
  type Resource,
  textAt,
  valueAt,
} from '../../../engine/model/index.ts';
import { configName, deploymentOfNetwork, everyCopy, groupOf, listedNameFor, networksOf } from './director.ts';
import { unique, type ZoneProblem } from './problem.ts';

/** A deployment whose manifest, VMs or own cloud config still use a zone. */
export interface StaleDeployment {
  name: string;
  isCluster: boolean;
  /** A tile or a service broker writes its manifest. */
  isOwned: boolean;
  cluster: string | undefined;
  /** Without a manifest, where its control plane runs is unknown. */
  hasManifest: boolean;
  groups: string[];
  /** Those of `groups` whose disks must not be lost. */
  statefulGroups: string[];
  hasDisks: boolean;
  /** Of a cluster's workers, whether some or all are in the zones. */
  workersInZone: 'none' | 'some' | 'all';
  /** Known only where all that the bundle says agrees: too small a number would delete workers. */
  workers: string | undefined;
  usesProfile: boolean;
  computeProfile: string | undefined;
  /** As `--node-pool-instances` takes them. */
  nodePools: string | undefined;
}

export interface StaleConfig {
  name: string | undefined;
  label: string;
}

const hasDisk = (group: Json | undefined): boolean =>
  ['persistent_disk_type', 'persistent_disk', 'persistent_disks'].some((field) => valueAt(group, field));

const isControlPlane = (group: Json | undefined): boolean =>
  /^(?:master|control-plane)/.test(textAt(group, 'name') ?? '') ||
  listAt(group, 'jobs').some((job) => textAt(job, 'name') === 'etcd');

const workersOf = (manifest: Resource | undefined): Json[] =>
  listAt(manifest?.body, 'instance_groups').filter((group) => textAt(group, 'name')?.includes('worker'));

const poolOf = (group: Json): string | undefined => /^worker-(.+)/.exec(textAt(group, 'name') ?? '')?.[1];

/** A Windows cluster has two groups of workers, and its size is not that of the one named `worker`. */
function workerCount([only, ...others]: Json[]): string | undefined {
  return others.length === 0 ? numberAt(only, 'instances')?.toString() : undefined;
}

function poolSizes(workers: Json[]): string | undefined {
  const areSized = workers.every((group) => poolOf(group) && numberAt(group, 'instances') !== undefined);
  return areSized ? workers.map((pool) => `${poolOf(pool)}:${numberAt(pool, 'instances')}`).join(',') : undefined;
}

const agreed = (sizes: (string | undefined)[]): string | undefined =>
  (unique(sizes).length === 1 && sizes[0]) || undefined;

function describe(name: string, { director, uses, zones }: ZoneProblem, bundle: BundleView): StaleDeployment {
  const copies = director.manifests.filter((candidate) => candidate.name === name);
  const [manifest] = copies;
  const rows = everyCopy(bundle, 'TkgiCluster').filter(({ body }) => body.deployment === name);
  const told = (field: string): string | undefined => rows.map(({ body }) => textAt(body, field)).find(Boolean);
  const groups = listAt(manifest?.body, 'instance_groups');
  // A VM may still run in a zone that its group no longer names, and only the manifest tells of its disk.
  const running = instancesIn(zones, bundle)
    .filter(({ body }) => body.deployment === name)
    .map(({ body }): Json => groups.find((group) => textAt(group, 'name') === body.group) ?? { name: body.group });
  const inZone = [
    ...uses.filter(({ resource }) => resource.kind === 'Manifest' && resource.name === name).map(groupOf),
    ...running,
  ];
  const names = (some: (Json | undefined)[]): string[] => unique(some.flatMap((it) => textAt(it, 'name') ?? []));
  const workers = workersOf(manifest);
  const leaving = workers.filter((group) => names(inZone).includes(textAt(group, 'name') ?? ''));
  const hasOtherZone = (group: Json): boolean => listAt(group, 'azs').some((az) => !zones.some((zone) => zone === az));
  const isCluster = name.startsWith('service-instance_') && (manifest === undefined || workers.length > 0);
  const toldCounts = rows.flatMap(({ body }) => textAt(body, 'workers') ?? []);
  return {
    name,
    isCluster,
    // Ops Manager ends a tile's deployment name with 20 hex digits.
    isOwned: /^service-instance_|^pivotal-container-service|-[\da-f]{20}$/.test(name),
    cluster: told('name') ?? textAt(manifest?.body, 'tags.pks_cluster_name'),
    hasManifest: manifest !== undefined,
    groups: names(inZone),
    statefulGroups: names(inZone.filter((group) => isControlPlane(group) || (!isCluster && hasDisk(group)))),
    hasDisks: inZone.some(hasDisk),
    workersInZone: leaving.length === 0 ? 'none' : workers.some(hasOtherZone) ? 'some' : 'all',
    workers: agreed([...copies.map(workersOf).map(workerCount), ...toldCounts]),
    usesProfile: told('computeProfile') !== undefined || workers.some(poolOf),
    computeProfile: told('computeProfile'),
    nodePools: agreed(copies.map(workersOf).map(poolSizes)),
  };
}

export function instancesIn(zones: string[], bundle: BundleView): Resource[] {
  return everyCopy(bundle, 'BoshInstance').filter(({ body }) => zones.includes(textAt(body, 'az') ?? ''));
}

export function staleDeployments(problem: ZoneProblem, bundle: BundleView): StaleDeployment[] {
  const names = unique([
    ...problem.networks.flatMap((network) => deploymentOfNetwork(network) ?? []),
    ...problem.uses.flatMap(({ resource }) => (resource.kind === 'Manifest' ? [resource.name] : [])),
    ...instancesIn(problem.zones, bundle).flatMap(({ body }) => textAt(body, 'deployment') ?? []),
  ]);
  return names.sort().map((name) => describe(name, problem, bundle));
}

export function staleConfigs({ director: { listed }, uses, networks }: ZoneProblem): StaleConfig[] {
  const present = unique(uses.map(({ resource }) => resource).filter(({ kind }) => kind === 'CloudConfig'));
  const held = present.flatMap(networksOf);
  const configs = [
    ...present.map((config) => ({ name: configName(config, listed), fallback: `the one ${config.name}` })),
    ...networks
      .filter((network) => !held.includes(network))
      .map((network) => ({ name: listedNameFor(network, listed), fallback: `the one with network ${network}` })),
  ].map(({ name, fallback }) => ({ name, label: name ?? fallback }));
  return [...new Map(configs.map((config) => [config.label, config])).values()];
}
