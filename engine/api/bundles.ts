import type { Excerpt } from '../cases/history/excerpt.ts';
import type { StoredBundle } from '../library/types.ts';
import type { BundleSummary, Focus, Report, Step } from '../model/index.ts';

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
