import { LRUCache } from 'lru-cache';
import { logMessage, recordsOf } from '../match/log-message.ts';
import { eventTime, involvedObject } from '../match/resource-messages.ts';
import { storedMessages } from '../match/stored-messages.ts';
import {
  append,
  type BundleFacts,
  type BundleFile,
  type BundleView,
  type Certificate,
  type CollectionTime,
  type Evidence,
  type Field,
  hasFewFiles,
  isAsSent,
  type Json,
  type Limits,
  type Listing,
  type LogSource,
  type Message,
  type ObjectRef,
  type Origin,
  PASTE,
  remembered,
  type Resource,
  type ResourceFilter,
  sameObject,
  shownStateOf,
  type Snapshot,
  toPath,
} from '../model/index.ts';
import { certificatesIn } from '../read/certificates.ts';
import { parseNested } from '../read/structure/nested.ts';
import type { Masker } from '../redact/secrets.ts';
import { ClusterContents } from '../snapshot/cluster-contents.ts';
import { collectionTimes } from '../snapshot/collection-times.ts';
import { joined } from '../snapshot/joined.ts';
import { platformOf } from '../snapshot/platform.ts';
import { ClusterSnapshot } from '../snapshot/snapshot.ts';
import type { StoredLog } from '../store/log-table.ts';
import type { BundleStore } from '../store/store.ts';
import { Citations } from './citations.ts';
import { PatternNames } from './pattern-names.ts';

/** An examined bundle, as analyzers see it. All evidence comes from here, masked. */
export class StoredView implements BundleView {
  readonly store: BundleStore;
  readonly facts: BundleFacts;
  readonly mask: Masker;
  readonly collectedAt: CollectionTime;
  readonly citations: Citations;
  readonly patternNames: PatternNames;
  readonly #limits: Limits;
  readonly #logsBy = new Map<'pod' | 'node', Map<string | undefined, StoredLog[]>>();
  readonly #found = new LRUCache<string, Resource[]>({ maxSize: 100_000 });
  readonly #snapshots = new Map<string | undefined, Snapshot>();
  readonly #contents: ClusterContents;
  #files: readonly BundleFile[] | undefined;

  constructor(store: BundleStore, facts: BundleFacts, limits: Limits) {
    this.store = store;
    this.facts = facts;
    this.mask = store.masker();
    this.#contents = new ClusterContents(store);
    this.collectedAt = collectionTimes(this.#contents, facts);
    this.#limits = limits;
    this.citations = new Citations(store, limits);
    this.patternNames = new PatternNames(store, this.citations);
  }

  files(): readonly BundleFile[] {
    return (this.#files ??= this.store.files().filter(({ path }) => !isAsSent(path)));
  }

  lines(file: string, from: number, to: number): string[] {
    return this.store.lines(file, from, to);
  }

  kinds(): ReturnType<BundleView['kinds']> {
    return this.store.kinds();
  }

  resources(kind: string, filter?: ResourceFilter): Resource[] {
    const key = JSON.stringify([kind, filter]);
    const found = this.#found.get(key) ?? this.store.resources(kind, filter).map((it) => joined(this.store, it));
    // Dozens of rules ask for the failing pods.
    if (found.length > 0) this.#found.set(key, found, { size: found.length });
    return [...found];
  }

  names(kind: string): ReturnType<BundleView['names']> {
    return this.store.names(kind);
  }

  newestTime(...query: Parameters<BundleView['newestTime']>): number | null {
    return this.store.newestTime(...query);
  }

  find(ref: ObjectRef): Resource | undefined {
    const live = this.snapshotOf(ref.cluster).find(ref);
    const found = live ? undefined : this.store.find(ref);
    return live ?? (found && joined(this.store, found));
  }

  isPaste(): boolean {
    return hasFewFiles(this) && this.files().reduce((sum, { lines }) => sum + lines, 0) <= PASTE.lines;
  }

  snapshots(): Snapshot[] {
    return this.#contents.clusters.map((cluster) => this.snapshotOf(cluster));
  }

  snapshotOf(cluster: string | undefined): Snapshot {
    let snapshot = this.#snapshots.get(cluster);
    if (!snapshot) {
      const source = {
        content: this.#contents.of(cluster),
        logs: (origin?: Origin) => this.logs(origin),
        eventMessages: (ref: ObjectRef) => this.#eventMessages(ref),
        platformOf: (it: Snapshot) => platformOf(this, it),
      };
      this.#snapshots.set(cluster, (snapshot = new ClusterSnapshot(source, cluster, this.collectedAt(cluster))));
    }
    return snapshot;
  }

  versions(resource: Resource): Resource[] {
    return this.store.versions(resource);
  }

  listings(): ReturnType<BundleView['listings']> {
    return this.store.listings();
  }

  eventsOf(ref: ObjectRef): Resource[] {
    const involves = (event: Resource): boolean => sameObject(involvedObject(event) ?? event, ref);
    const events = this.store.resourceTable.eventsNaming(ref.name).filter(involves);
    return events.sort((a, b) => (eventTime(a.body) ?? 0) - (eventTime(b.body) ?? 0));
  }

  logs(origin: Origin = {}): StoredLog[] {
    const part = origin.pod === undefined ? 'node' : 'pod';
    const logs =
      origin[part] === undefined ? this.store.logTable.all() : (this.#indexOfLogs(part).get(origin[part]) ?? []);
    const wanted = Object.entries(origin).filter(([, value]) => value !== undefined);
    return logs.filter((log) => wanted.every(([name, value]) => (log.origin[name as keyof Origin] ?? false) === value));
  }

  log(id: number | undefined): StoredLog | undefined {
    return id === undefined ? undefined : this.store.logTable.all()[id - 1];
  }

  *messages({ id }: LogSource, fromLine = 1): Generator<Message> {
    const log = this.log(id);
    if (log) yield* this.messagesIn(log, fromLine, log.endLine);
  }

  *messagesIn(log: StoredLog, from: number, to: number): Generator<Message> {
    for (const record of recordsOf(this.store.fileTable.revisit(log.file), log, from, to))
      yield logMessage(log, record);
  }

  parse(text: string): Json[] {
    return parseNested(text, this.#limits).flatMap((parsed) => ('value' in parsed ? [parsed.value] : []));
  }

  certificates(text: string): Certificate[] {
    return certificatesIn(text);
  }

  citeState(resource: Resource): Evidence {
    return this.cite(resource, shownStateOf(resource).field);
  }

  citeListing(listing: Listing): Evidence {
    return this.citations.ofLine(listing.file, listing.line);
  }

  cite(resource: Resource, field: Field = 'metadata.name'): Evidence {
    return this.citations.ofField(resource, toPath(field));
  }

  quote(message: Message): Evidence {
    return this.citations.ofMessage(message);
  }

  #indexOfLogs(part: 'pod' | 'node'): Map<string | undefined, StoredLog[]> {
    return remembered(this.#logsBy, part, () => {
      const index = new Map<string | undefined, StoredLog[]>();
      for (const log of this.store.logTable.all()) append(index, log.origin[part], log);
      return index;
    });
  }

  #eventMessages(ref: ObjectRef): Message[] {
    const messages = this.store.resourceTable
      .messagesNaming(ref.name)
      .flatMap((row) => storedMessages(row, this.collectedAt).map(({ message }) => message))
      .filter(({ objects }) => objects.some((it) => sameObject(it, ref)));
    return messages.sort((a, b) => (a.time ?? 0) - (b.time ?? 0) || (b.age ?? 0) - (a.age ?? 0));
  }
}
