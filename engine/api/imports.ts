export type ImportSource =
  /** All paths together are one bundle, except for exported cases. */
  | { type: 'paths'; paths: string[] }
  /** `name` is the new bundle's, or the file's where the text is added to a bundle. */
  | { type: 'text'; text: string; name?: string }
  | { type: 'sample' };

export interface Progress {
  /** In their order. An import may leave some out, or go through them twice. */
  stage:
    | 'storing'
    | 'reading'
    | 'placing'
    | 'surveying'
    | 'scanning'
    | 'matching'
    | 'diagnosing'
    | 'linking'
    | 'articles'
    | 'saving';
  /** Within this stage: bytes while storing, reading and scanning, and steps otherwise. */
  done: number;
  total: number | null;
  /** Of the whole import, from 0 to 1, and never less than before; null while the size of the input is unknown. */
  fraction: number | null;
  file: string | null;
}

/** One thing that adding or removing a file did to a diagnosis. */
export interface Change {
  /** A `note` is a sentence that needs no label. */
  type: 'headline' | 'new' | 'changed' | 'gone' | 'unexplained' | 'note';
  text: string;
  /** The id of the finding or the unexplained pattern in the new diagnosis. */
  finding?: string;
  pattern?: string;
}

export interface ImportResult {
  bundle: string;
  /** The library already held this bundle. */
  known: boolean;
  /** What the user must be told, each a sentence. */
  remarks: string[];
  /** After a file was added or removed. Never empty: it also says that nothing changed. */
  changes?: Change[];
}

export type ImportState =
  | { status: 'queued' }
  | { status: 'running'; progress: Progress; secondsLeft: number | null }
  | ({ status: 'done' } & ImportResult)
  | { status: 'failed'; error: string }
  | { status: 'cancelled' };

/** Only `open` asks to see a bundle. The others change one that is stored. */
export type ImportKind = 'open' | 'add' | 'remove' | 'reanalyze';

export type ImportJob = { id: string; kind: ImportKind; name: string } & ImportState;

/** A file, folder, archive or paste that was added to a stored bundle. */
export interface LateFile {
  name: string;
  files: number;
  bytes: number;
}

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
