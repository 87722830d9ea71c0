import type { BundleSummary, Finding, Total } from '../model/index.ts';

export interface StoredBundle extends BundleSummary {
  importedAt: string;
  /** The size of its file in the library. */
  storedBytes: number;
  caseId: string | null;
  /** The engineer's choice, or else the first root cause that they have not dismissed. */
  headline: Pick<Finding, 'rule' | 'title' | 'severity' | 'state' | 'engineer'> | null;
  /** How many of its findings the engineer has dismissed. */
  dismissed: number;
  /** Analysed with other rules or articles than today's. */
  outOfDate: boolean;
  /** Why its content cannot be opened, if it cannot. */
  damage: string | null;
}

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
