import type { ArticleMatch } from './article.ts';
import type { Evidence, Finding, StoredFinding } from './finding.ts';
import type { Platform } from './platforms.ts';
import type { ClusterPlatform } from './snapshot.ts';

export type NoticeCode = 'truncated' | 'corrupt' | 'limit' | 'unreadable' | 'unparsed' | 'rule-failed' | 'ambiguous';

export interface Notice {
  code: NoticeCode;
  file: string | null;
  text: string;
}

/** Whether a notice means that part of the input was not read. */
export function losesInput({ code }: Notice): boolean {
  return code !== 'unparsed' && code !== 'rule-failed' && code !== 'ambiguous';
}

export interface Skipped {
  file: string;
  reason: string;
}

export interface Product {
  /** The same word that rule ids start with, such as `kubernetes`, `vks` or `bosh`. */
  id: string;
  name: string;
  version: string | null;
}

/** What the user set. What is missing is worked out from the bundle. */
export interface BundleSettings {
  /** Of every cluster in the bundle that has none in `clusterPlatforms`. */
  platform?: Platform;
  clusterPlatforms?: { cluster: string; platform: Platform }[];
  /** For times that state none: an IANA name, or an offset such as `+05:30`. */
  zone?: string;
  /** Of the newest line that states none. */
  year?: number;
}

/** What was recognised in a bundle. */
export interface BundleFacts extends BundleSettings {
  layouts: string[];
  products: Product[];
  clusters: string[];
  collectedAt: string | null;
}

export interface BundleSummary extends BundleFacts {
  id: string;
  name: string;
  /** The name that it came with. Only where the user gave it another. */
  originalName?: string;
  sha256: string;
  files: number;
  bytes: number;
  objects: number;
  complete: boolean;
}

export interface Unexplained {
  /** A hash of the pattern: equal across bundles. */
  id: string;
  pattern: string;
  /** One of its lines as it was logged, with its end kept. A stored diagnosis of format 1 has none. */
  text?: string;
  count: number;
  firstSeen: string | null;
  lastSeen: string | null;
  evidence: Evidence[];
  /** For a fatal error, the warnings just before it. */
  before?: Evidence[];
  /** It is listed only because it matches the complaint. */
  onlyInFocus?: boolean;
}

/** How many there are of something whose list may be cut. */
export interface Total {
  count: number;
  /** If not, there are at least that many. */
  exact: boolean;
}

export type Totals = Record<'unexplained' | 'alerts', Total>;

export interface NotChecked {
  rule: string;
  missing: string;
  /** A read-only command. */
  collect: string;
}

/** An alert that the cluster's own monitoring had raised. Context, never a finding. */
export interface Alert {
  name: string;
  severity: string | null;
  text: string;
  since: string | null;
  evidence: Evidence[];
}

export interface ReadyCount {
  of: 'nodes' | 'workloads' | 'pods' | 'instances' | 'processes';
  /** A pod that has completed counts as ready. */
  ready: number;
  /** Those whose state the bundle does not show. */
  unknown: number;
  total: number;
}

/** An object whose own status says that it is not well. */
export interface BrokenObject {
  /** Such as `Pod shop/web-0`. */
  object: string;
  /** The host of a systemd service. */
  host: string | null;
  state: string;
  evidence: Evidence;
  /** The id of the root cause that accounts for it. */
  finding: string | null;
}

/** Kinds that were not listed in full, so that a missing object proves nothing. */
export interface Gap {
  kinds: string[];
  listed: 'nothing' | 'some namespaces' | 'some objects';
  /** Those in which they were listed in full. */
  namespaces: string[];
}

/** How one cluster, or one BOSH Director, was doing when the bundle was collected. */
export interface ClusterState {
  type: 'cluster' | 'director';
  name: string | null;
  platform: ClusterPlatform | null;
  versions: { product: string; version: string; evidence: Evidence }[];
  collectedAt: string | null;
  /** Only for what the bundle has or lists. */
  ready: ReadyCount[];
  /** The count is exact. The list has the first of them, outermost first. */
  broken: { count: number; objects: BrokenObject[] };
  notListed: Gap[];
}

/** All that one analysis yields, with secrets already masked. */
export interface Analysis {
  bundle: BundleSummary;
  /** Changes whenever a rule does. */
  rulesVersion: string;
  /** How many rules had input of the kind that they read, of those for the products seen; of all, if none was. */
  coverage: { applicable: number; total: number };
  notices: Notice[];
  /** Empty for a bundle with no state. An analysis by an earlier release lacks it. */
  stateAtCollection?: ClusterState[];
  findings: StoredFinding[];
  unexplained: Unexplained[];
  notChecked: NotChecked[];
  alerts: Alert[];
  /** `unexplained` and `alerts` list only the worst. An analysis by an earlier release lacks this. */
  totals?: Totals;
  skipped: Skipped[];
  /** Best first. An analysis by an earlier release lacks it. */
  articles?: ArticleMatch[];
  /** How many more articles match than are listed. */
  moreArticles?: number;
  /** Of the library's articles, if it had any that can match. */
  articlesVersion?: string;
}

export const DECISION_KINDS = ['headline', 'detached'] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

/** An analysis with the engineer's decisions laid over it. */
export interface Diagnosis extends Analysis {
  /** Those on findings that are no longer found. They hold again when their finding returns. */
  lapsedDecisions?: { kind: DecisionKind; title: string | null }[];
}

/** The JSON report. Fields may be added, never changed. */
export interface Report extends Omit<Diagnosis, 'findings' | 'articlesVersion'> {
  schemaVersion: 1;
  findings: Finding[];
  totals: Totals;
  articles: ArticleMatch[];
  /** Only when there is a complaint. */
  focus?: FocusMatches;
}

/** The ids of what bears on the complaint. */
export interface FocusMatches {
  findings: string[];
  unexplained: string[];
  /** How many more unexplained patterns match than are listed. */
  moreUnexplained?: number;
  /** Its words that nothing holds. No written report has them: cut into words, a secret or a term would escape its mask. */
  missingWords?: string[];
}

/** The engineer's complaint. What bears on it ranks first. */
export interface Focus {
  text?: string;
  /** Epoch milliseconds. */
  since?: number;
}
