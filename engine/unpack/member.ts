import type { Chunks } from './damage.ts';

export interface Content {
  bytes: Chunks;
  /** Set when the same bytes lie in a regular file, which can be read later or out of order. */
  diskPath?: string | Buffer;
}

/** One thing in a folder or an archive, under the name that it has there. */
export type Member =
  | ({ type: 'file'; name: string } & Content)
  /** The target of a `symlink` is relative to its folder, and that of a `hardlink` to the root. */
  | { type: 'symlink' | 'hardlink'; name: string; target: string }
  | { type: 'folder'; name: string }
  | { type: 'skipped'; name: string; reason: string };

export const SPECIAL_FILE = 'a device, pipe or socket, not a file';
