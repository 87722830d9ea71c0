import type { Chunks } from './damage.ts';
import type { Volume } from './volumes.ts';

export interface Content {
  bytes: Chunks;
  /** Set when the same bytes lie in a regular file, which can be read later or out of order. */
  diskPath?: string | Buffer;
  /** The same for bytes that were joined from several files. */
  volumes?: Volume[];
}

/** One thing in a folder or an archive, under the name that it has there. */
export type Member =
  | ({ type: 'file'; name: string } & Content)
  /** The target of a `symlink` is relative to its folder, and that of a `hardlink` to the root. */
  | { type: 'symlink' | 'hardlink'; name: string; target: string }
  | { type: 'folder'; name: string }
  | { type: 'skipped'; name: string; reason: string };

export const SPECIAL_FILE = 'a device, pipe or socket, not a file';

/** Of an entry, for the limit. A folder costs little, and the kubelet has more of them than logs. */
export const FOLDER_SHARE = 1 / 8;
