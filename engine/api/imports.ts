import type { ImportJob, ImportSource, LateFile } from '../cases/imports/types.ts';

export interface ImportsApi {
  /**
   * Queues an import. With `addTo`, the files join that stored bundle, which is analysed again. Each exported case
   * among the paths gets a job of its own, and the last job is given.
   */
  startImport(input: { source: ImportSource; caseId?: string; addTo?: string }): ImportJob;
  /**
   * Queues a new analysis of a stored bundle, with these settings. They are as the user
   * typed them, or `auto`. One that is left out stays as it is.
   */
  changeBundleSettings(input: { bundle: string; platform?: string; zone?: string; year?: string }): ImportJob;
  /** Queues a new analysis with today's rules. */
  startReanalysis(input: { bundle: string }): ImportJob;
  listPlatforms(input: Record<string, never>): { id: string; name: string }[];
  /** Oldest first. */
  listLateFiles(input: { bundle: string }): LateFile[];
  /** Queues a new analysis without that file. Its pinned lines become notes. */
  removeLateFile(input: { bundle: string; name: string }): ImportJob;
  /** The jobs that have not been dismissed, oldest first. The window polls this. */
  listImports(input: Record<string, never>): ImportJob[];
  cancelImport(input: { id: string }): null;
  /** Forgets a job that has ended. */
  dismissImport(input: { id: string }): null;
}
