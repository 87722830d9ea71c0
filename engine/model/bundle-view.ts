import type { Evidence } from './finding.ts';
import type { Field, Json } from './json.ts';
import type { LogSource, Message, Origin } from './message.ts';
import type { BundleFacts } from './report.ts';
import type { Health, ObjectRef, Resource } from './resource.ts';
import { sentPathOf } from './sent.ts';
import type { Snapshot } from './snapshot.ts';

export interface BundleFile {
  id: number;
  /** The path through every archive. */
  path: string;
  size: number;
  lines: number;
  binary: boolean;
  /** The file that this one is a link to. */
  sameAs: number | null;
}

export interface Certificate {
  /** The common name, else the whole subject. */
  subject: string;
  isAuthority: boolean;
  notBefore: number;
  notAfter: number;
}

export interface ResourceFilter {
  group?: string;
  namespace?: string;
  name?: string;
  health?: Health;
  /** Only those that are failing, or whose status has something to tell, such as why a container last stopped. */
  noteworthy?: true;
  /** Only table rows and descriptions, also those of which there is a fuller version. */
  partial?: true;
}

export interface ResourceName {
  name: string;
  namespace: string | undefined;
  cluster: string | undefined;
  partial: boolean;
  /** It is inside another resource, such as a Terraform plan. */
  isHeld: boolean;
}

/** Proof that every object of a kind was listed, even if there was none. Only then is absence evidence. */
export interface Listing {
  kind: string;
  /** Absent when it covers every namespace, and for a cluster-wide kind. */
  namespace?: string;
  cluster?: string;
  /** The command, the table's header or the list's first line. */
  file: string;
  line: number;
}

/** Which cluster or Director each line of a bundle is of. */
export interface ClusterMap {
  /** Those that were told apart by their content, and not by a collector's layout. */
  names: string[];
  at: (file: string, line?: number) => string | undefined;
  /** The lines of a file at which the cluster changes. */
  turnsIn: (file: string) => number[];
}

/** The stored content of a bundle, before anything is concluded from it. */
export interface BundleContent {
  /** Known while the bundle is analysed. Afterwards each resource, listing and log has its own. */
  readonly clusters?: ClusterMap;
  files(): readonly BundleFile[];
  /** Lines `from` to `to`, 1-based and inclusive, as text without colour codes. Empty for an unknown file. */
  lines(file: string, from: number, to: number): string[];
  kinds(): readonly { kind: string; group: string; count: number }[];
  /** The current version of each resource of a kind, in a fixed order. A body is loaded when first used. */
  resources(kind: string, filter?: ResourceFilter): Resource[];
  /** The names of the same, at a small part of the time and memory. */
  names(kind: string): Iterable<ResourceName>;
  /** The last time that any live resource of a kind shows: when an event was last seen, or another object made or changed. */
  newestTime(kind: string, within?: Pick<ObjectRef, 'cluster'>): number | null;
  /** The current version, unless the name fits several resources. */
  find(ref: ObjectRef): Resource | undefined;
  /** Every differing copy of a resource, the current one first. */
  versions(resource: Resource): Resource[];
  /** In file order. */
  listings(): readonly Listing[];
}

/** The most that counts as a paste. */
export const PASTE = { files: 3, lines: 300 };

/** Someone chose these files, however long they are. All the logs of one export count as one. */
export function hasFewFiles(bundle: BundleContent): boolean {
  const sent = new Set<string>();
  return bundle.files().every(({ path }) => sent.add(sentPathOf(path)).size <= PASTE.files);
}

/** All that an analyzer may know of a bundle. */
export interface BundleView extends BundleContent {
  readonly facts: BundleFacts;
  /** Someone chose these few lines, so an error among them is what they ask about. In a collected bundle it is noise. */
  isPaste(): boolean;
  /** One for each cluster or Director, and one for what belongs to none by name. */
  snapshots(): readonly Snapshot[];
  snapshotOf(cluster: string | undefined): Snapshot;
  /** The Event resources that involve an object, oldest first. */
  eventsOf(ref: ObjectRef): Resource[];
  /** The logs whose origin has every given part. */
  logs(origin?: Origin): LogSource[];
  /** A log's records in order, from its start or from a line. This decodes every line: ask sparingly. */
  messages(log: LogSource, fromLine?: number): Iterable<Message>;
  /** The line of a resource's field, or of the nearest enclosing field that exists. */
  cite(resource: Resource, field?: Field): Evidence;
  /** The line that shows how an object is doing. */
  citeState(resource: Resource): Evidence;
  /** The line that shows a kind to be listed in full. */
  citeListing(listing: Listing): Evidence;
  /** The documents in a string of YAML or JSON; none when it does not parse. */
  parse(text: string): Json[];
  /** The certificates in PEM text, or in its base64. */
  certificates(text: string): Certificate[];
  /** A message as evidence. */
  quote(message: Message): Evidence;
}

/** A view that answers some calls in another way. */
export function overriding(view: BundleView, overrides: Partial<BundleView>): BundleView {
  return new Proxy(view, {
    get(target, key: keyof BundleView) {
      const member = overrides[key] ?? target[key];
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
}
