import type { Progress } from '../../pipeline/progress.ts';

export type ImportSource =
  /** All paths together are one bundle, except for exported cases. */
  | { type: 'paths'; paths: string[] }
  /** `name` is the new bundle's, or the file's where the text is added to a bundle. */
  | { type: 'text'; text: string; name?: string }
  | { type: 'sample' };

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
