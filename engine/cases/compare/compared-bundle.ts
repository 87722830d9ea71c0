import { StoredView } from '../../diagnose/view.ts';
import { isGeneratedName } from '../../layout/guessed-pod.ts';
import { memberOf, objectsOf } from '../../library/trace.ts';
import {
  type Analysis,
  DEFAULT_LIMITS,
  groupBy,
  keyOf,
  labelOf,
  nodeOf,
  type ObjectRef,
  type Origin,
  refOf,
  type Resource,
  sameObject,
  type StoredFinding,
  workloadOf,
} from '../../model/index.ts';
import { hostFinder } from '../../snapshot/host-finder.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { BundleStore } from '../../store/store.ts';
import { type LineShape, lineShapeOf, SimilarLines } from './similar-lines.ts';

/** An object or host that fails, in a form that outlives the replacement of a pod. */
export interface FailingObject {
  ref: ObjectRef;
  /** The object, or its workload. It has no cluster, as two bundles may call one differently. */
  member: ObjectRef;
  /** What tells it from the other pods of its workload, where they cannot stand in for it. */
  replica: string | undefined;
}

/** A finding, with what it is about and what it was read from. */
export interface Claim {
  finding: StoredFinding;
  cluster: string | undefined;
  /** The objects that it names. Where it names none, the hosts and pods that told of it. */
  objects: FailingObject[];
  namesObjects: boolean;
  logs: StoredLog[];
  lineShape: LineShape;
  /** The logs of other hosts that may hold its lines too, where those have no pattern to be found by. */
  suspects: StoredLog[];
  resources: Resource[];
  /** Cited files that are neither. */
  files: string[];
}

/** Every host has one of the same name. */
export const isOnHost = ({ kind }: ObjectRef): boolean => ['Unit', 'Container', 'MonitProcess'].includes(kind);

const LAST_LINES = 20;

export const objectKey = ({ member }: FailingObject): string => `${member.kind} ${member.name}`;

export function isSameObject(a: FailingObject, b: FailingObject): boolean {
  return (
    sameObject(a.member, b.member) && (a.replica === undefined || b.replica === undefined || a.replica === b.replica)
  );
}

/** One of the two bundles of a comparison. All is taken from what every release stored. */
export class ComparedBundle {
  readonly analysis: Analysis;
  readonly view: StoredView;
  readonly claims: Claim[];
  readonly similarLines: SimilarLines;
  readonly hostOf: (resource: Resource) => string | undefined;
  readonly #logsByFile: Map<string, StoredLog[]>;
  readonly #resourcesByFile: Map<string, Resource[]>;
  readonly #objects = new Map<string, FailingObject>();
  readonly #hosted = new Map<string, StoredLog>();
  #logs: StoredLog[] | undefined;
  readonly #kinds = new Map<string, Map<string, Resource[]>>();

  constructor(analysis: Analysis, store: BundleStore) {
    this.analysis = analysis;
    this.view = new StoredView(store, analysis.bundle, DEFAULT_LIMITS);
    this.similarLines = new SimilarLines(this.view);
    this.hostOf = hostFinder(this.view.logs(), store);
    this.#logsByFile = groupBy(this.view.logs(), ({ file }) => file);
    const kinds = new Set(analysis.findings.length > 0 ? store.kinds().map(({ kind }) => kind) : []);
    this.#resourcesByFile = groupBy(
      [...kinds].flatMap((kind) => store.resources(kind)),
      ({ file }) => file,
    );
    this.claims = analysis.findings.map((finding) => this.#claimOf(finding));
  }

  objectOf(ref: ObjectRef, node?: string): FailingObject {
    const known = this.#objects.get(keyOf(ref)) ?? this.#readObject(ref, node);
    this.#objects.set(keyOf(ref), known);
    return known;
  }

  #readObject(ref: ObjectRef, node: string | undefined): FailingObject {
    const member = refOf({ ...memberOf(ref), cluster: undefined });
    if (ref.kind !== 'Pod') return { ref, member, replica: undefined };
    if (!isGeneratedName(ref.name)) return { ref, member, replica: ref.name };
    const isPerNode = workloadOf(this.view, ref)?.kind === 'DaemonSet';
    return { ref, member, replica: isPerNode ? (nodeOf(this.view, ref)?.name ?? node) : undefined };
  }

  /** The pod or host that wrote a log. */
  writerOf({ cluster, namespace, pod, node, instance }: Origin): FailingObject | undefined {
    if (pod) return this.objectOf(refOf({ kind: 'Pod', name: pod, namespace, cluster }), node);
    if (instance) return this.objectOf(refOf({ kind: 'BoshInstance', name: instance, cluster }));
    return node ? this.objectOf(refOf({ kind: 'Node', name: node, cluster })) : undefined;
  }

  /** The resources that are an object of the other bundle, or that took its place. */
  standIns(object: FailingObject): Resource[] {
    const { kind } = object.ref;
    const byName = this.#kinds.get(kind) ?? groupBy(this.view.resources(kind), (it) => memberOf(it).name);
    this.#kinds.set(kind, byName);
    return (byName.get(object.member.name) ?? []).filter((it) => isSameObject(this.objectOf(it), object));
  }

  /** Each log, as that of the hosts that wrote its last lines. */
  logs(): StoredLog[] {
    return (this.#logs ??= this.view.logs().flatMap((log) => this.#byHost(log, log.endLine - LAST_LINES, log.endLine)));
  }

  /** Where a journal's path does not tell its host, its lines do. */
  #byHost(log: StoredLog, from: number, to: number): StoredLog[] {
    if (this.writerOf(log.origin)) return [log];
    const nodes = new Set(Array.from(this.view.messagesIn(log, from, to), ({ origin }) => origin.node));
    if (nodes.size > 1) nodes.delete(undefined);
    return [...nodes].map((node) => {
      const key = `${log.id} ${node}`;
      const known = this.#hosted.get(key) ?? { ...log, origin: { ...log.origin, node } };
      this.#hosted.set(key, known);
      return known;
    });
  }

  #claimOf(finding: StoredFinding): Claim {
    const [logs, resources, files] = [new Set<StoredLog>(), new Set<Resource>(), new Set<string>()];
    const named = objectsOf(finding).filter(
      (it) => !isOnHost(it) && (finding.about.includes(it) || this.view.find(it)),
    );
    for (const { file, line } of finding.evidence) {
      const holds = (it: { line: number; endLine: number }): boolean => it.line <= line && line <= it.endLine;
      const held = this.#resourcesByFile.get(file)?.filter(holds) ?? [];
      const log = this.#logsByFile.get(file)?.find(holds);
      // A whole list may be on one line.
      const own = held.length > 1 ? held.filter((it) => named.some((ref) => sameObject(ref, it))) : held;
      const resource = own[0] ?? held[0];
      if (resource) resources.add(resource);
      else if (log) for (const it of this.#byHost(log, line, line)) logs.add(it);
      else files.add(file);
    }
    const lineShape = lineShapeOf(this.view, finding, [...logs]);
    const programs = new Set([...logs].map(programOf));
    const isSample = logs.size > 0 && finding.occurrences > finding.evidence.length;
    const uncited = isSample ? this.logs().filter((log) => !logs.has(log) && programs.has(programOf(log))) : [];
    for (const log of uncited) if (this.similarLines.lastIn(log, lineShape) !== undefined) logs.add(log);
    const origins = [
      ...[...logs].map(({ origin }) => origin),
      ...[...resources].filter(isOnHost).map((it) => ({ cluster: it.cluster, node: this.hostOf(it) })),
    ];
    const objects =
      named.length > 0 ? named.map((it) => this.objectOf(it)) : origins.flatMap((it) => this.writerOf(it) ?? []);
    return {
      finding,
      cluster: [...named, ...origins, ...resources].find(({ cluster }) => cluster)?.cluster,
      objects: [...new Map(objects.map((it) => [labelOf(it.ref), it])).values()],
      namesObjects: named.length > 0,
      logs: [...logs],
      lineShape,
      suspects: lineShape.patterns.size === 0 ? uncited.filter(({ origin }) => !origin.pod) : [],
      resources: [...resources],
      files: [...files],
    };
  }
}

/** A file's name without what rotation adds to it. */
const stemOf = (path: string): string =>
  path.slice(path.lastIndexOf('/') + 1).replace(/(?:[.-]\d+|\.gz|\.log|\.txt)+$/, '');

export function programOf({ origin, file }: StoredLog): string {
  return origin.container ?? (origin.pod ? '' : (origin.unit ?? origin.job ?? stemOf(file)));
}

/** A path as it would be in another collection: without the bundle's own name, and with no dates. */
export function lastingPath(path: string): string {
  const [top = '', ...below] = path.split('/');
  const folders = below.slice(0, -1).filter((name, index) => index > 0 || !top.startsWith(name));
  return [...folders, stemOf(path)].join('/').replace(/\d{4}-?\d\d-?\d\d(?:[T_ -]?\d\d(?:[:_-]?\d\d){1,2}Z?)?/g, '');
}
