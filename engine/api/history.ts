import type { Evidence, ObjectRef, Severity, State, Total } from '../model/index.ts';
import type { StoredBundle } from './bundles.ts';
import type { ImportJob } from './imports.ts';

export interface Case {
  id: string;
  customer: string;
  notes: string;
  /** What put it right. It is shown wherever one of the case's findings is seen again. */
  resolution: string;
  createdAt: string;
}

/** The finding or pattern that a note or verdict is on, where the latest analysis lacks it. */
export interface WrittenOn {
  /** Null for a pattern, and where it is not known. */
  rule: string | null;
  /** Null where only its id was kept. */
  title: string | null;
  /** The ids of what stands for it now. They show its notes and verdict, but that is no verdict on them. */
  successors: string[];
}

export interface Note {
  id: number;
  /** The id of a finding or unexplained pattern; null for a note on the whole bundle. */
  about: string | null;
  writtenOn?: WrittenOn;
  text: string;
  createdAt: string;
}

export interface Pin {
  file: string;
  line: number;
  /** The line, with secrets masked. */
  text: string;
  comment: string;
  createdAt: string;
}

export interface UserVerdict {
  /** The id of a finding or unexplained pattern. */
  about: string;
  writtenOn?: WrittenOn;
  verdict: 'confirmed' | 'dismissed';
  reason: string;
  createdAt: string;
}

export interface Annotations {
  notes: Note[];
  pins: Pin[];
  verdicts: UserVerdict[];
}

export type LibraryHitKind = 'case' | 'bundle' | 'finding' | 'note' | 'pattern' | 'resource' | 'article';

export interface LibraryHit {
  kind: LibraryHitKind;
  /** For a finding or pattern, its id; for an article, its key. */
  ref: string;
  /** A pattern for which the diagnosis has no room. */
  unlisted?: true;
  /** Null for a case or an article. */
  bundle: string | null;
  bundleName: string | null;
  caseId: string | null;
  title: string;
  /** The line that matched, where the title did not. */
  excerpt: string;
}

export interface LibraryHits {
  hits: LibraryHit[];
  /** Some kind has more hits than are given. */
  more: boolean;
  /** For each kind that has any. */
  totals: Partial<Record<LibraryHitKind, Total>>;
}

export type LibrarySort =
  | 'imported'
  | 'collected'
  | 'name'
  | 'case'
  | 'customer'
  | 'product'
  | 'rule'
  | 'resolution'
  | 'size';

/** A bundle must meet every part that is given. */
export interface LibraryQuery {
  caseId?: string;
  /** Part of the name, in any case. */
  customer?: string;
  /** A product's id. */
  product?: string;
  /** A rule that found something that was neither over nor dismissed. */
  rule?: string;
  /** Whether its case has a resolution. */
  resolved?: boolean;
  outOfDate?: boolean;
  /** Epoch milliseconds, against the time of collection, or of import where that is unknown. `to` is excluded. */
  from?: number;
  to?: number;
  /** By default the newest import comes first. */
  sort?: LibrarySort;
  reverse?: boolean;
}

export interface ListedBundle extends StoredBundle {
  customer: string;
  resolution: string;
}

export interface LibraryListing {
  bundles: ListedBundle[];
  /** The rest is of the whole library, whatever the query. */
  total: number;
  outOfDate: number;
  folder: string;
  diskBytes: number;
  products: { id: string; name: string }[];
  rules: string[];
}

export interface SeenBefore {
  caseId: string;
  customer: string;
  resolution: string;
  bundle: string;
  bundleName: string;
  /** The finding or pattern there. */
  ref: string;
  /** A pattern for which that diagnosis has no room. */
  unlisted?: true;
  /** The finding's title there; null for a pattern. */
  title: string | null;
  /** The very same finding or pattern, rather than the same rule on another subject. */
  exact: boolean;
  verdict: UserVerdict['verdict'] | null;
  /** The headline that the engineer chose in that case. It has a cause where they wrote it themselves. */
  conclusion?: { bundle: string; ref: string; title: string; cause: string | null };
  /** How many cases had it in all. Only the most useful few are given. */
  cases: number;
}

/** What became of the objects of a finding, or of the hosts and pods that logged it. Each is a label such as `Node wk-1`. */
export interface ComparedObjects {
  remaining: string[];
  /** Only the later bundle says this of them. */
  added: string[];
  /** They still fail, but in another way. */
  changed: string[];
  /** The later bundle could not have shown it of them. */
  unchecked: string[];
  recovered: string[];
  /** They no longer exist, and nothing took their place. */
  removed: string[];
}

export interface ComparedFinding {
  id: string;
  rule: string;
  title: string;
  severity: Severity;
  state: State;
  objects: ComparedObjects;
  /** Why the other bundle could not have shown it, in one sentence. */
  doubt?: string;
}

export interface GoneFinding extends ComparedFinding {
  /** `over`: the later bundle shows it ended. `unchecked`: it lacks the input, so its absence proves nothing. */
  basis: 'over' | 'absent' | 'unchecked';
}

/** Null where the field is absent. Values are masked, so a changed secret reads the same on both sides. */
export interface FieldChange {
  field: string;
  before: string | null;
  after: string | null;
}

export interface ResourceChange extends ObjectRef {
  change: 'added' | 'removed' | 'changed';
  fields: FieldChange[];
  moreFields: number;
}

export interface Comparison {
  before: StoredBundle;
  after: StoredBundle;
  /** Reasons to trust it less, each a sentence. */
  cautions: string[];
  /** `changed` has earlier findings whose objects still fail, but in another way. */
  findings: { new: ComparedFinding[]; gone: GoneFinding[]; still: ComparedFinding[]; changed: ComparedFinding[] };
  /** Null where the product was not seen. */
  versions: { product: string; before: string | null; after: string | null }[];
  resources: ResourceChange[];
  moreResources: number;
  /** Errors that only the later bundle logs, most frequent first. */
  patterns: { pattern: string; count: number; evidence: Evidence }[];
  morePatterns: number;
}

export interface Rebuilt {
  bundles: number;
  /** What could not be brought back, each a sentence. */
  losses: string[];
}

export interface HistoryApi {
  queryLibrary(input: LibraryQuery): LibraryListing;
  searchLibrary(input: { text: string }): LibraryHits;
  /** Reads all of library.db. Null when it is whole. */
  findLibraryDamage(input: Record<string, never>): string | null;
  rebuildLibrary(input: Record<string, never>): Rebuilt;

  listCases(input: Record<string, never>): Case[];
  /** Creates the case if need be. A field that is left out keeps its value. */
  saveCase(input: { id: string; customer?: string; notes?: string; resolution?: string }): Case;
  /** Its text and bundles go with it. If a case has the id `to`, only `merge` lets that one take them in. */
  renameCase(input: { id: string; to: string; merge?: boolean }): Case;
  /** Its bundles stay, in no case. */
  deleteCase(input: { id: string }): null;
  setBundleCase(input: { bundle: string; caseId: string | null }): null;
  /** Writes a case, or one bundle, as a file that `startImport` takes. It holds the raw, unmasked content. */
  exportCase(input: { what: { caseId: string } | { bundle: string }; destination: string }): { bundles: number };

  getAnnotations(input: { bundle: string }): Annotations;
  /** `about`, here and below, is a finding's or pattern's id, a unique prefix of one, or a rule with one finding. */
  addNote(input: { bundle: string; about?: string; text: string }): Note;
  /** A null text removes it. */
  changeNote(input: { bundle: string; id: number; text: string | null }): null;
  /** `near` is as for `getExcerpt`. Pinning a line again changes its comment. */
  pinLine(input: { bundle: string; file: string; line: number; comment?: string; near?: string }): null;
  unpinLine(input: { bundle: string; file: string; line: number }): null;
  /** Null takes a verdict back. A dismissal needs a reason. */
  setVerdict(input: { bundle: string; about: string; verdict: UserVerdict['verdict'] | null; reason?: string }): null;
  /** Other cases that had this bundle's findings and patterns, or the unlisted `pattern`, by their ids. Never part of a report. */
  getSeenBefore(input: { bundle: string; pattern?: string }): Record<string, SeenBefore[]>;

  compareBundles(input: { before: string; after: string }): Comparison;
  startReanalysis(input: { bundle: string }): ImportJob;
  deleteBundles(input: { bundles: string[] }): { freedBytes: number; remarks: string[] };
}
