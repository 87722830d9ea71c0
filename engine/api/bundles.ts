import type { BundleSummary, Finding, Focus, Report, Step } from '../model/index.ts';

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

export interface Excerpt {
  firstLine: number;
  /** Secrets are masked. A very long line is shortened. */
  lines: string[];
  totalLines: number;
}

/** `bundle` is an id, a unique prefix of one or a unique name, here and in every other area. */
export interface BundlesApi {
  /** Newest first. */
  listBundles(input: Record<string, never>): StoredBundle[];
  /** Null goes back to the name that it came with. */
  renameBundle(input: { bundle: string; name: string | null }): BundleSummary;
  getDiagnosis(input: { bundle: string; focus?: Focus }): Report;
  /** The lines around a cited one. `near` is the evidence's text, by which a very long line is shortened. */
  getExcerpt(input: { bundle: string; file: string; line: number; around: number; near?: string }): Excerpt;
  /** A finding's steps with placeholders filled in and quoted. */
  fillSteps(input: { bundle: string; finding: string; values: Record<string, string> }): Step[];
}
