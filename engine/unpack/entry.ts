import type { Limits, Notice } from '../model/index.ts';
import type { ByteReader } from './byte-reader.ts';
import type { Listing } from './listing.ts';
import type { Run } from './run.ts';

export type Input =
  /** A file or folder. `name` stands in for the last part of the path, as for an upload kept under another name. */
  | { type: 'path'; path: string; name?: string; listing?: Listing }
  | { type: 'stream'; name: string; bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array> };

/** Paths are unique, start with the input's name and lead through every archive. They never touch a disk. */
export type Entry =
  /** `chunks` must be read to its end before the next entry is asked for. Damage ends it early and is a notice. */
  | {
      type: 'file';
      path: string;
      chunks: AsyncIterable<Buffer>;
      /** It is stored again, and had lines before. */
      wasText?: boolean;
    }
  /** `target` is the path of an earlier entry: a file, or an archive that was opened. */
  | { type: 'link'; path: string; target: string }
  | { type: 'skipped'; path: string; reason: string }
  | { type: 'notice'; notice: Notice }
  /** Follows the entries of each input. For a file, `sha256` is what `sha256sum` prints. */
  | { type: 'input'; name: string; sha256: string };

/** Gives the entries that a file turns into, as `expand` does for an archive. */
export type Opener = (run: Run, path: string, chunks: AsyncIterable<Buffer>, depth: number) => AsyncIterable<Entry>;

export interface UnpackOptions {
  limits: Limits;
  /** A private folder, for what cannot be read as a stream. */
  spoolDir: string;
  signal?: AbortSignal;
  /** Whether a zip is a document, such as Word's, which is then given whole. */
  isDocument?: (path: string) => boolean;
  /** Asked of each plain file and each zip. It only peeks. */
  openerOf?: (path: string, reader: ByteReader) => Promise<Opener | undefined>;
  /** Counts bytes of the inputs as they lie on disk. The total is null for a stream. */
  onProgress?: (bytesDone: number, bytesTotal: number | null) => void;
}
