import type { ImportedCase } from '../../cases/case-file/import.ts';
import type { Watch } from '../../cases/imports/stage.ts';
import type { Change } from '../../cases/imports/types.ts';
import type { BundleSummary, Finding } from '../../model/index.ts';
import type { LocalInput, TypedSettings } from './analyses.ts';

/** A stored bundle's new analysis, with the engineer's decisions. */
export interface Outcome {
  bundle: BundleSummary;
  findings: number;
  headline: Pick<Finding, 'title' | 'state'> | null;
}

export interface ChangedOutcome extends Outcome {
  /** Never empty: it also says that nothing changed. */
  changes: Change[];
}

/** The work that a window queues, done at once. */
export interface LocalChangesApi {
  addLateFiles(input: { bundle: string; inputs: LocalInput[] }, watch: Watch): Promise<ChangedOutcome>;
  /** Its pinned lines become notes. */
  dropLateFile(input: { bundle: string; name: string }, watch: Watch): Promise<ChangedOutcome>;
  /** Refuses what `reanalyze` would refuse for any bundle. */
  checkSettings(input: TypedSettings): void;
  reanalyze(input: { bundle: string; settings?: TypedSettings }, watch: Watch): Promise<Outcome>;
  /** Refuses a path that is no exported case. */
  checkCaseFile(input: { path: string }): Promise<void>;
  /** Whole or not at all. */
  importCase(input: { path: string }, watch: Watch): Promise<ImportedCase>;
}
